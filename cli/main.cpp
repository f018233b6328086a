namespace cli {
int run_program(int argc, char** argv);  // in commands/program.cpp
}

int main(int argc, char** argv) { return cli::run_program(argc, argv); }
