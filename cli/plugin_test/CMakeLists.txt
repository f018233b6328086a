find_package(Threads REQUIRED)

target_sources(nqueens_cli PRIVATE answers.cpp boards.cpp checks.cpp command.cpp host.cpp sandbox.cpp)
target_link_libraries(nqueens_cli PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
