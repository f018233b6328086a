find_package(Boost REQUIRED)

# Checkpoints, which nqueens and nqueens-mpi both write.
add_library(nqueens_cli_long STATIC ledger.cpp pieces.cpp record.cpp record_file.cpp)
nqueens_compile_options(nqueens_cli_long)
target_link_libraries(nqueens_cli_long PUBLIC nqueens_cli_support Boost::headers)

target_sources(nqueens_cli PRIVATE checkpoint_command.cpp merge_command.cpp)
target_link_libraries(nqueens_cli PRIVATE nqueens_cli_long)
