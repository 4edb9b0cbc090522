//! The prompt, typed at through a pseudo-terminal.

use std::fs::File;
use std::io::{BufReader, Read, Write};
use std::path::Path;
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use nix::pty::{Winsize, openpty};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::TOUR;
use crate::common::binary::command;

/// How long the screen may stay silent. It is there only so that a failure is no hang.
const PATIENCE: Duration = Duration::from_secs(60);
const UP: &str = "\x1b[A";

struct Terminal {
    child: Child,
    keyboard: File,
    screen: Receiver<u8>,
}

impl Terminal {
    fn open(home: &Path, arguments: &[&str]) -> Self {
        let size = Winsize {
            ws_row: 50,
            ws_col: 200,
            ws_xpixel: 0,
            ws_ypixel: 0,
        };
        let pty = openpty(&size, None).unwrap();
        let child = command(&["debug"])
            .args(arguments)
            .env("HOME", home)
            .env("TERM", "xterm")
            .stdin(pty.slave.try_clone().unwrap())
            .stdout(pty.slave.try_clone().unwrap())
            .stderr(pty.slave)
            .spawn()
            .unwrap();
        let keyboard = File::from(pty.master);
        let output = BufReader::new(keyboard.try_clone().unwrap());
        let (sender, screen) = mpsc::channel();
        std::thread::spawn(move || {
            for byte in output.bytes().map_while(Result::ok) {
                if sender.send(byte).is_err() {
                    break;
                }
            }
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
            match self.screen.recv_timeout(PATIENCE) {
                Ok(byte) => seen.push(byte),
                Err(_) => panic!("no {text:?} in {:?}", String::from_utf8_lossy(&seen)),
            }
        }
    }

    /// Types the keys at the next prompt, and waits for the answer.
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
    terminal.enter("dumpheap -sta\t\r", "TotalSize");
    terminal.enter("sos DumpCl\t Mort\t\r", "It has no instance fields.");
    terminal.enter("threadst\t\r", "what each thread is doing");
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
