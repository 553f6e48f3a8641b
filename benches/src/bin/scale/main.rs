//! Checks that the cost of every entry point grows in line with its input.
//!
//! `cargo xtask scale` runs it, with the path of `urlspan` and a filter as arguments.

mod calls;
mod shapes;
mod tables;

use std::process::{self, Command, ExitCode, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{env, io::Write, thread};

use nix::sys::resource::{Resource, UsageWho, getrusage, setrlimit};
use nix::sys::time::TimeValLike;
use nix::time::ClockId;

use self::calls::{CALLS, COMMANDS, Needed};
use self::shapes::{SHAPES, Shape};

const SIZES: [usize; 3] = [100_000, 1_000_000, 10_000_000];
const MEMORY_CAP: u64 = 2 << 30;
const TIME_CAP: Duration = Duration::from_secs(30);

/// For ten times the input. Linear is 10 and quadratic is 100; caches and sorting take the slack.
const MAX_GROWTH: f64 = 35.0;

/// Below this many nanoseconds a byte, growth shows the caches and not the algorithm.
const NEGLIGIBLE: f64 = 2.0;

/// How many of the slowest inputs, and of the steepest, go on to the largest size.
const FINALISTS: usize = 2;

fn main() -> ExitCode {
    let [_, urlspan, filter] = &env::args().collect::<Vec<_>>()[..] else {
        eprintln!("run this with `cargo xtask scale`");
        return ExitCode::FAILURE;
    };
    setrlimit(Resource::RLIMIT_AS, MEMORY_CAP, MEMORY_CAP).expect("a cap on memory");
    let mut bench = Bench { buf: vec![1; 10 * SIZES[2]], watchdog: watchdog() };

    println!("| Entry point | Slowest input | 100 KB to 1 MB | 1 MB to 10 MB |\n|---|---|--:|--:|");
    let mut is_linear = true;
    for &(name, frames, call) in CALLS.iter().filter(|call| call.0.contains(filter)) {
        is_linear &= bench.row(&Entry { name, frames, call: &call });
    }
    for &(name, frames) in COMMANDS.iter().filter(|command| command.0.contains(filter)) {
        let call = &|input: &str, _: &mut [u8]| run_command(urlspan, name, input);
        is_linear &= bench.row(&Entry { name, frames, call });
    }
    if is_linear { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

struct Entry<'a> {
    name: &'a str,
    frames: &'a [&'static str],
    call: &'a dyn Fn(&str, &mut [u8]) -> Needed,
}

/// One kind of input, and its nanoseconds at each size so far.
struct Trial {
    frame: &'static str,
    shape: Shape,
    times: Vec<f64>,
}

impl Trial {
    fn growth(&self, step: usize) -> f64 {
        self.times[step] / self.times[step - 1].max(1.0)
    }

    /// The growth of the last step, where it means anything.
    fn steepness(&self) -> f64 {
        let step = self.times.len() - 1;
        if self.times[step] < NEGLIGIBLE * SIZES[step] as f64 { 0.0 } else { self.growth(step) }
    }

    fn input(&self) -> String {
        let runs = self.shape.iter().map(|unit| format!("({})*", unit.escape_default()));
        self.frame.escape_default().to_string().replace("{}", &runs.collect::<String>())
    }
}

struct Bench {
    buf: Vec<u8>,
    watchdog: Sender<String>,
}

impl Bench {
    /// Prints the row of `entry`, and tells whether it passed.
    fn row(&mut self, entry: &Entry<'_>) -> bool {
        let mut trials = Vec::new();
        for &frame in entry.frames {
            for &shape in SHAPES {
                let mut trial = Trial { frame, shape, times: Vec::new() };
                if !(self.grow(entry, &mut trial) && self.grow(entry, &mut trial)) {
                    return false;
                }
                trials.push(trial);
            }
        }
        trials.sort_by(|a, b| b.times[1].total_cmp(&a.times[1]));
        trials[FINALISTS..].sort_by(|a, b| b.steepness().total_cmp(&a.steepness()));
        trials.truncate(2 * FINALISTS);
        if !trials.iter_mut().all(|trial| self.grow(entry, trial)) {
            return false;
        }
        let worst = trials.iter().max_by(|a, b| a.times[2].total_cmp(&b.times[2])).unwrap();
        let (name, input) = (entry.name, worst.input());
        println!("| `{name}` | `{input}` | {:.0} | {:.0} |", worst.growth(1), worst.growth(2));
        true
    }

    /// Measures the next size, and tells whether the growth to it is acceptable.
    fn grow(&mut self, entry: &Entry<'_>, trial: &mut Trial) -> bool {
        let step = trial.times.len();
        trial.times.push(f64::INFINITY);
        // Noise only ever adds time, so a suspect gets more tries.
        for _ in 0..3 {
            trial.times[step] = trial.times[step].min(self.time(entry, trial, SIZES[step]));
            if step == 0 || trial.steepness() <= MAX_GROWTH {
                return true;
            }
        }
        let (name, input, growth) = (entry.name, trial.input(), trial.growth(step));
        println!("| `{name}` | `{input}` | FAILED | {growth:.0} on reaching {} B |", SIZES[step]);
        false
    }

    /// The time with an empty buffer, and if that is too small, with an exact and a roomy one too.
    fn time(&mut self, entry: &Entry<'_>, trial: &Trial, size: usize) -> f64 {
        let input = shapes::build(trial.frame, trial.shape, size);
        let label = format!("{} on {size} bytes of {}", entry.name, trial.input());
        self.watchdog.send(label.clone()).expect("the watchdog runs");
        let start = cpu_time();
        if let Some(needed) = (entry.call)(&input, &mut []) {
            let still_needed = (entry.call)(&input, &mut self.buf[..needed]);
            assert_eq!(still_needed, None, "{label}: {needed} bytes were said to be enough");
            (entry.call)(&input, &mut self.buf);
        }
        cpu_time() - start
    }
}

/// Nanoseconds on a CPU, with those of finished commands. Other programs barely change it.
fn cpu_time() -> f64 {
    let own = ClockId::CLOCK_THREAD_CPUTIME_ID.now().expect("a CPU clock");
    let commands = getrusage(UsageWho::RUSAGE_CHILDREN).expect("the commands' usage");
    (own.num_nanoseconds() + (commands.user_time() + commands.system_time()).num_nanoseconds())
        as f64
}

/// Ends the program if the job that it was last told of runs for too long.
fn watchdog() -> Sender<String> {
    let (sender, jobs) = mpsc::channel();
    thread::spawn(move || {
        let mut job = String::new();
        loop {
            match jobs.recv_timeout(TIME_CAP) {
                Ok(next) => job = next,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    eprintln!("FAILED: {job} took over {TIME_CAP:?}");
                    process::exit(1);
                }
            }
        }
    });
    sender
}

fn run_command(urlspan: &str, line: &str, input: &str) -> Needed {
    // With a cap on its time, no command outlives the run for long.
    let mut command = Command::new("sh");
    command.args(["-c", r#"ulimit -t 60 && exec "$@""#, "sh", urlspan]);
    command.args(line.split(' ').skip(1));
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().expect("urlspan starts");
    let written = child.stdin.take().unwrap().write_all(input.as_bytes());
    let status = child.wait().expect("urlspan ends");
    assert!(written.is_ok() && matches!(status.code(), Some(0 | 1)), "{line}: {status}");
    None
}
