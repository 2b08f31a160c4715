# A game that builds gridstone from source: from the git repository at SOURCE_URL.
cmake_minimum_required(VERSION 3.18)
project(consumer C CXX)

include(FetchContent)
FetchContent_Declare(gridstone GIT_REPOSITORY "${SOURCE_URL}" GIT_TAG main SOURCE_SUBDIR ffi)
FetchContent_MakeAvailable(gridstone)

add_executable(play "${gridstone_SOURCE_DIR}/examples/c/play.c")
target_link_libraries(play PRIVATE gridstone::gridstone)

add_executable(score "${gridstone_SOURCE_DIR}/examples/cpp/score.cpp")
target_compile_features(score PRIVATE cxx_std_17)
target_link_libraries(score PRIVATE gridstone::shared)
