//! A name's cases as people type them: on lines or with commas, with or without the nominative and the school's
//! helper words.

use super::is_listed;
use crate::campaign::{
    Cases, Rebuff,
    text::{self, fold},
};

pub(crate) fn cases(typed: &str, name: &str) -> Result<Cases, Rebuff> {
    let read = |separators: &[char]| -> Vec<String> {
        typed.split(separators).map(|piece| form(piece, name)).filter(|form| !form.is_empty()).collect()
    };
    let words: Vec<&str> = typed.split_whitespace().collect();
    let unparted = words.chunks(name.split(' ').count()).map(|chunk| form(&chunk.join(" "), name)).collect();
    let [lines, pieces] = [read(&['\n']), read(&['\n', ',', ';', '/', '|'])];
    let count = pieces.len();
    let readings = [Some(lines), Some(pieces), (count == 1).then_some(unparted)];
    let mut forms = readings
        .into_iter()
        .flatten()
        .find(|forms| forms.len() == 5 || (forms.len() == 6 && fold(&forms[0]) == fold(name)))
        .ok_or(Rebuff::CasesMiscounted { count })?;
    forms.drain(..forms.len() - 5);
    let is_same = |form: &String| fold(form) == fold(name);
    // The nominative and four more: no name keeps its genitive and changes in another case.
    Rebuff::CasesMiscounted { count: 4 }.unless(!is_same(&forms[0]) || forms.iter().all(is_same))?;
    // A name in another script may be given its cases in Russian letters.
    let initial = |text: &str| fold(text).chars().next().filter(|letter| ('а'..='я').contains(letter));
    for form in &forms {
        Rebuff::CasesUnlike.unless(initial(name).is_none() || initial(form) == initial(name))?;
        let (length, limit) = (text::length(form), Cases::LIMIT);
        Rebuff::TooLong { length, limit }.unless(length <= limit)?;
    }
    forms.try_into().map(|forms| Cases::Typed(Box::new(forms))).map_err(|_| Rebuff::CasesMiscounted { count })
}

/// Empty if the piece holds no form.
fn form(piece: &str, name: &str) -> String {
    let is_stray = |sign: char| ":?—,;.!".contains(sign) && !name.contains(sign);
    let piece = piece.rsplit(|sign| ":?—".contains(sign) && is_stray(sign)).next().unwrap_or(piece);
    let line = text::one_line(piece);
    let line = line.trim_end_matches(|sign| ",;.!".contains(sign) && !name.ends_with(sign));
    let (mut words, named): (Vec<_>, Vec<_>) = (line.split(' ').collect(), name.split(' ').collect());
    let is_helper = |word: &str| !word.contains(char::is_alphabetic) || is_listed("typed-cases", &fold(word));
    while words.len() > named.len() && is_helper(words[0]) {
        words.remove(0);
    }
    // A phone capitalises the start of a line, and a hurried player nothing.
    let capitalised = words.iter().enumerate().map(|(place, word)| {
        let (mut letters, model) = (word.chars(), named.get(place).and_then(|word| word.chars().next()));
        match letters.next().zip(model) {
            Some((own, model)) if own.to_lowercase().eq(model.to_lowercase()) => format!("{model}{}", letters.as_str()),
            _ => (*word).to_owned(),
        }
    });
    let form = capitalised.collect::<Vec<_>>().join(" ");
    if form.contains(char::is_alphanumeric) { form } else { String::new() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_forms_are_read_however_they_are_listed() {
        let forms = ["Яна Гусака", "Яну Гусаку", "Яна Гусака", "Яном Гусаком", "Яне Гусаке"].map(str::to_owned);
        for typed in [
            "Яна Гусака\nЯну Гусаку\nЯна Гусака\nЯном Гусаком\nЯне Гусаке",
            "Ян Гусак, яна гусака, яну гусаку,\nЯна Гусака, Яном Гусаком, Яне Гусаке.",
            "Падежи: нет Яна Гусака, пишу Яну Гусаку, вижу Яна Гусака, с Яном Гусаком, о Яне Гусаке.",
            "1. Р.п. Яна Гусака;\n2) кому? Яну Гусаку\n\nВинительный — Яна Гусака\n- Яном Гусаком\nо ком Яне Гусаке",
            "Яна Гусака Яну Гусаку Яна Гусака Яном Гусаком Яне Гусаке",
        ] {
            assert_eq!(cases(typed, "Ян Гусак"), Ok(Cases::Typed(Box::new(forms.clone()))), "{typed}");
        }
    }

    #[test]
    fn a_list_that_is_not_the_names_five_forms_is_refused() {
        for (typed, rebuff) in [
            ("Яна, Яну", Rebuff::CasesMiscounted { count: 2 }),
            ("Ян, Яна, Яну, Яном, Яне", Rebuff::CasesMiscounted { count: 4 }),
            ("Яна, Яну, Яна, Яном, Яне, Яне", Rebuff::CasesMiscounted { count: 6 }),
            ("а что тут надо писать", Rebuff::CasesUnlike),
            (&format!("Яна, Яну, Яна, Яном, {}", "Я".repeat(51)), Rebuff::TooLong { length: 51, limit: 50 }),
        ] {
            assert_eq!(cases(typed, "Ян"), Err(rebuff), "{typed}");
        }
    }
}
