//! The prompt, typed at through a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use nix::pty::{Winsize, openpty};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::scripts::TOUR;

/// Only so that a failure is no hang.
const PATIENCE: Duration = Duration::from_secs(60);
const UP: &str = "\x1b[A";

struct Terminal {
    child: Child,
    keyboard: File,
    screen: Receiver<u8>,
}

impl Terminal {
    fn open(home: &Path, arguments: &[&str]) -> Self {
        let pty = openpty(
            &Winsize {
                ws_row: 50,
                ws_col: 200,
                ws_xpixel: 0,
                ws_ypixel: 0,
            },
            None,
        )
        .unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_cilvm"));
        command
            .arg("debug")
            .args(arguments)
            .env("HOME", home)
            .env("TERM", "xterm");
        let end = || pty.slave.try_clone().unwrap();
        let child = command
            .stdin(end())
            .stdout(end())
            .stderr(end())
            .spawn()
            .unwrap();
        let keyboard = File::from(pty.master);
        let (sender, screen) = mpsc::channel();
        let bytes = std::io::BufReader::new(keyboard.try_clone().unwrap()).bytes();
        std::thread::spawn(move || {
            bytes
                .map_while(Result::ok)
                .try_for_each(|byte| sender.send(byte))
        });
        Self {
            child,
            keyboard,
            screen,
        }
    }

    fn expect(&mut self, text: &str) {
        let mut seen = Vec::new();
        while !seen.ends_with(text.as_bytes()) {
            let byte = self.screen.recv_timeout(PATIENCE);
            seen.push(
                byte.unwrap_or_else(|_| {
                    panic!("no {text:?} in {:?}", String::from_utf8_lossy(&seen))
                }),
            );
        }
    }

    /// At the next prompt.
    fn enter(&mut self, keys: &str, answer: &str) {
        self.expect("(cilvm) ");
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.expect(answer);
    }

    fn leave(mut self) -> Option<i32> {
        self.enter("\x04", "\n");
        self.child.wait().unwrap().code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn the_prompt_completes_repeats_and_remembers() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(home.path(), &[TOUR]);
    terminal.enter(
        "unt\t befo\t\r",
        "| call void [mscorlib]System.GC::Collect()",
    );
    terminal.enter("!dumpo\t loo\t\r", "Name:        Node");
    terminal.enter("dumpheap -st\t\r", "TotalSize");
    terminal.enter("next\r", "| ldc.i4.3");
    terminal.enter("\r", "| ldc.i4.4");
    terminal.enter("continue\x03", "\n");
    terminal.enter("call Facto\t 4\r", "\n24\r\n");
    assert_eq!(terminal.leave(), Some(0));

    let mut terminal = Terminal::open(home.path(), &[TOUR]);
    terminal.enter(&format!("{UP}\r"), "\n24\r\n");
    terminal.enter("continue\r", "exit code 7");
    assert_eq!(terminal.leave(), Some(7));
}

#[test]
fn an_interrupt_returns_to_the_prompt_even_after_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(home.path(), &[TOUR, "--entry", "Spin"]);
    for command in ["continue\r", "run\r"] {
        terminal.enter(command, "spinning");
        kill(Pid::from_raw(terminal.child.id() as i32), Signal::SIGINT).unwrap();
        terminal.expect("Interrupted.");
        terminal.enter("backtrace\r", "#0  Program::Spin");
    }
    assert_eq!(terminal.leave(), Some(0));
}
