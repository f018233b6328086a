cmake_minimum_required(VERSION 3.22)
project(list LANGUAGES CXX)

find_package(nqueens 1 REQUIRED)

add_executable(list list.cpp)
target_link_libraries(list PRIVATE nqueens::nqueens)
