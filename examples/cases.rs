//! Measures the declension of names on a folder of petrovich-eval's TSV files, and lists the misses on stderr:
//! `cargo run --example cases -- FOLDER`.

#[allow(dead_code, unused_imports, reason = "only people's names are measured")]
#[path = "../src/declension/mod.rs"]
mod declension;

use std::{env, error::Error, fs, path::Path};

use declension::{Agreement, Case};

const HARD_SETS: [&str; 4] = ["firstnames.misc.tsv", "midnames.misc.tsv", "surnames.misc.tsv", "people.tsv"];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args_os().nth(1).ok_or("name the folder that holds firstnames.tsv")?;
    for files in [&["firstnames.tsv"][..], &HARD_SETS] {
        let mut results = Vec::new();
        for file in files {
            let path = Path::new(&folder).join(file);
            let rows = fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
            for row in rows.lines().skip(1) {
                results.push(is_right(row).ok_or_else(|| format!("{file}: cannot read the row {row:?}"))?);
            }
        }
        let (right, all) = (results.iter().filter(|&&right| right).count(), results.len());
        println!("{}: {right} of {all}, {:.2}%", files.join(", "), 100.0 * right as f64 / all as f64);
    }
    Ok(())
}

/// A row holds a name's words, the same words declined, and the gender and case. As in a game, the rules are not told
/// which word is which.
fn is_right(row: &str) -> Option<bool> {
    let (words, grammemes) = row.rsplit_once('\t')?;
    let words: Vec<&str> = words.split('\t').filter(|word| !word.is_empty()).collect();
    let (name, expected) = words.split_at(words.len() / 2);
    let (name, expected) = (name.join(" "), expected.join(" "));
    let gender = if grammemes.starts_with("жр") { Agreement::Female } else { Agreement::Male };
    let place = ["им", "рд", "дт", "вн", "тв", "пр"].iter().position(|case| grammemes.trim().ends_with(case))?;
    let case = place.checked_sub(1).map_or(Case::Nominative, |place| Case::OBLIQUE[place]);
    let made = declension::person(&name, gender, case);
    if made != expected {
        eprintln!("{name} ({grammemes}): {made}, not {expected}");
    }
    Some(made == expected)
}
