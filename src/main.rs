fn main() -> std::process::ExitCode {
    holy_roller::run()
}
