fn main() -> std::process::ExitCode {
    chasha::main()
}
