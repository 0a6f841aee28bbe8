#include "cli/commands.hpp"

int main(int argc, char** argv) { return dapple::runProgram({argv + 1, argv + argc}); }
