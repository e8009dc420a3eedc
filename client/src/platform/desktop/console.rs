//! Reports errors that happen before there is a window.

/// Attaches to the parent's console. On Windows, a GUI program otherwise has none.
pub fn attach() {
    #[cfg(windows)]
    windows::attach();
}

pub fn report_fatal_error(problem: &str) {
    eprintln!("flipshift: {problem}");
    #[cfg(windows)]
    windows::show_unless_printed(problem);
}

#[cfg(windows)]
#[allow(unsafe_code, reason = "the system's own functions")]
mod windows {
    use std::{io, os::windows::io::AsRawHandle, ptr};

    use windows_sys::Win32::{
        System::Console::{ATTACH_PARENT_PROCESS, AttachConsole},
        UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW},
    };

    pub fn attach() {
        // SAFETY: it takes no pointer, and just fails if there is no such console.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }

    pub fn show_unless_printed(problem: &str) {
        if io::stderr().as_raw_handle().is_null() {
            let [text, title] = [problem, "Flipshift cannot start"]
                .map(|it| it.encode_utf16().chain([0]).collect::<Vec<_>>());
            // SAFETY: both strings end in a zero, and outlive the call.
            unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
        }
    }
}
