//! Reaches whoever started the program: in their terminal, or in a message box if they clicked an icon.

use rfd::{AsyncMessageDialog, MessageLevel};

/// Lets a Windows program with no console of its own print to the one that it was started from.
pub(crate) fn attach_to_terminal() {
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        // SAFETY: it takes no pointer. It fails, harmlessly, with no such console or with one already.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
}

/// Shows `message` in a box, unless a person or a script is reading the output.
pub(crate) fn tell_if_unseen(message: &str) {
    if is_output_read() {
        return;
    }
    let dialog = AsyncMessageDialog::new().set_level(MessageLevel::Error).set_title("Gemfall");
    // This form has a thread of its own, so it does not enter the window's loop, which has failed.
    bevy::tasks::block_on(dialog.set_description(message).show());
}

/// A desktop sends a program's output to a log or to nothing. A script takes it through a pipe.
#[cfg(unix)]
fn is_output_read() -> bool {
    use std::io::IsTerminal;
    use std::os::unix::fs::FileTypeExt;
    let is_pipe = |path| std::fs::metadata(path).is_ok_and(|it| it.file_type().is_fifo());
    is_pipe("/dev/stdout") || is_pipe("/dev/stderr") || std::io::stderr().is_terminal()
}

#[cfg(windows)]
fn is_output_read() -> bool {
    use std::os::windows::io::AsRawHandle;
    !std::io::stderr().as_raw_handle().is_null()
}
