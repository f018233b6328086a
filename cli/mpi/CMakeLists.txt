find_package(MPI COMPONENTS C)
if(NOT MPI_C_FOUND)
  return()
endif()

nqueens_add_program(nqueens_mpi nqueens-mpi)
nqueens_compile_together(nqueens_mpi mpi 0 *.cpp)
target_compile_definitions(nqueens_mpi PRIVATE OMPI_SKIP_MPICXX MPICH_SKIP_MPICXX)  # the C interface is enough
target_link_libraries(nqueens_mpi PRIVATE nqueens_commands MPI::MPI_C)
