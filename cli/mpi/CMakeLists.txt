find_package(MPI COMPONENTS C)
if(NOT MPI_C_FOUND)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
nqueens_add_objects(nqueens_mpi_code ${sources})
target_compile_definitions(nqueens_mpi_code PRIVATE OMPI_SKIP_MPICXX MPICH_SKIP_MPICXX)  # the C interface is enough
target_link_libraries(nqueens_mpi_code PUBLIC nqueens_commands MPI::MPI_C)

nqueens_add_program(nqueens_mpi nqueens-mpi)
target_link_libraries(nqueens_mpi PRIVATE nqueens_mpi_code nqueens_commands nqueens)
