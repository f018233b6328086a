find_package(MPI COMPONENTS C)
if(NOT MPI_C_FOUND)
  return()
endif()

# Not in the program's own target, which could not use the precompiled headers.
add_library(nqueens_mpi_code OBJECT)
nqueens_compile_options(nqueens_mpi_code)
nqueens_compile_together(nqueens_mpi_code mpi g *.cpp)
target_compile_definitions(nqueens_mpi_code PRIVATE OMPI_SKIP_MPICXX MPICH_SKIP_MPICXX)  # the C interface is enough
target_link_libraries(nqueens_mpi_code PUBLIC nqueens_commands MPI::MPI_C)

nqueens_add_program(nqueens_mpi nqueens-mpi)
target_link_libraries(nqueens_mpi PRIVATE nqueens_mpi_code)
