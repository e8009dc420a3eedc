//! Flags, commands and the manual.

mod command_line;
mod manual;
mod operating;
