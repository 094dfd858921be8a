//! A text with its options, for the properties that add to either.

use std::path::Path;
use std::{fs, iter};

use crate::common::program::{self, Outcome, command};

#[derive(Clone, Debug)]
pub struct Sample {
    pub options: Vec<String>,
    pub text: String,
}

impl Sample {
    pub fn new(options: &str, text: &str) -> Self {
        Self { options: Vec::new(), text: text.into() }.with(options)
    }

    /// The same with more `options`, which are split as a shell would split them.
    pub fn with(&self, options: &str) -> Self {
        let mut sample = self.clone();
        for (at, part) in options.split('\'').enumerate() {
            let words = if at % 2 == 1 { vec![part] } else { part.split_whitespace().collect() };
            sample.options.extend(words.into_iter().map(String::from));
        }
        sample
    }

    pub fn has(&self, option: &str) -> bool {
        self.options.iter().any(|given| given == option)
    }

    pub fn run(&self, output: &str) -> Outcome {
        let mut command = command("gridwave", &format!("--output {output}"));
        program::run(command.args(&self.options), iter::once(self.text.as_bytes()))
    }
}

/// The cases in any `shared` folder beside the project, without their `--output`.
pub fn shared() -> Vec<Sample> {
    let entries = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten();
    let files = entries(Path::new("../shared")).flat_map(|folder| entries(&folder.path()));
    let inputs = files.map(|file| file.path()).filter(|it| it.extension() == Some("in".as_ref()));
    let read = |path: &Path| {
        let options = fs::read_to_string(path.with_extension("args")).unwrap_or_default();
        let mut sample = Sample::new(&options, &fs::read_to_string(path).ok()?);
        if let Some(at) = sample.options.iter().position(|option| option == "--output") {
            sample.options.drain(at..at + 2);
        }
        Some(sample)
    };
    inputs.filter_map(|path| read(&path)).collect()
}
