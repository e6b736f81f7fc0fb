//! A person's name: which of its words is the first name, the patronymic and the surname, and how each declines.

use super::{
    Agreement, Case,
    endings::{self, Paradigm},
    spelling::{self, Word, cut, ends_in, is_among, is_consonant, is_vowel, syllables},
};

/// More words than this are a phrase, not a name.
const MOST_WORDS: usize = 6;
/// What follows one of these is in a case already: Анна из Долины.
const LINKS: &str = "из с со без от по на в во у за для под над при не кто что который которая сын дочь";
const PARTICLES: &str = "фон ван дер ден де дель делла ди да ду дю дос ла ле аль эль ибн бин бен тер сен сан цу мак";
/// The first halves of double names that are no names by themselves, beside the particles.
const PREFIXES: &str = "абу абд абдул абдель бонч грум жан кара мелик сент";
/// Eastern titles, which take the ending for the whole name: Ахмед-бея.
const TITLES: &str = "бей бек хан шах паша ага заде оглы кызы сан";
/// French names stress their last -а or -я, and do not decline.
const FRENCH: &str = "дюма золя ферма дега петипа моруа деррида николя";
/// Foreign surnames in -ин take -ом.
const FOREIGN: &str = "чаплин франклин кронин остин гершвин рабин";
/// Common first names, and those that look like surnames. They tell which way round a name is written.
const MEN: &str = "александр алексей анатолий андрей антон аркадий артём артем артур борис вадим валерий василий виктор
    виталий владимир владислав вячеслав геннадий георгий глеб григорий даниил денис дмитрий евгений егор иван игорь илья
    кирилл лев леонид максим марк матвей михаил никита николай олег павел пётр петр роман руслан семён семен сергей
    станислав степан тимофей тимур фёдор федор юрий ярослав саша миша дима ваня коля петя яков иаков пров сергий акакий
    константин валентин вениамин мартин августин антонин бенджамин кевин робин мерлин дастин джастин колин устин";
const WOMEN: &str = "александра алёна алена алиса алла анастасия анна валерия варвара вера вероника виктория дарья
    евгения елена елизавета зоя ксения лариса лидия любовь людмила маргарита мария надежда наталья наталия оксана ольга
    светлана софья софия тамара татьяна ульяна юлия яна аня даша катя лена маша настя оля саша таня аглая даная
    женевьева алевтина алина альбина ангелина антонина арина валентина галина дарина екатерина катерина ирина карина
    каролина кристина мадина мальвина марина полина регина сабина василина эвелина элина янина жозефина аделина";
/// Women's names in -ль that decline. Most do not.
const SOFT_WOMEN: &str = "адель ассоль жизель нинель рахиль рашель мать дочь";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    First,
    Patronymic,
    Surname,
}

/// `gender` is male or female.
pub(crate) fn person(name: &str, gender: Agreement, case: Case) -> String {
    let words = spelling::words(name);
    let parts = parts(&words);
    let changes = parts.iter().zip(kinds(&parts, gender)).flat_map(|(&part, kind)| {
        let titled = part.len() > 1 && is_among(last(part), TITLES);
        part.iter().enumerate().filter_map(move |(place, word)| {
            let leads = place + 1 < part.len();
            let stays = leads && (titled || is_among(&word.lower, PARTICLES) || is_among(&word.lower, PREFIXES));
            let kind = kind.filter(|_| !stays && word.is_russian() && word.lower.chars().count() > 1)?;
            Some((word, paradigm(&word.lower, kind, gender)?))
        })
    });
    spelling::rewrite(name, changes, case)
}

/// As it was typed, with its particle.
pub(crate) fn surname(name: &str, gender: Agreement) -> Option<&str> {
    let words = spelling::words(name);
    let parts = parts(&words);
    let place = kinds(&parts, gender).into_iter().rposition(|kind| kind == Some(Kind::Surname))?;
    let particles = parts[..place].iter().skip(1).rev().take_while(|part| is_among(last(part), PARTICLES)).count();
    let (first, last) = (parts[place - particles].first()?, parts[place].last()?);
    Some(&name[first.start..last.start + last.typed.len()])
}

/// The words of the name itself, with those that a hyphen joins together. None for a phrase.
fn parts<'a>(words: &'a [Word<'a>]) -> Vec<&'a [Word<'a>]> {
    let mut parts: Vec<&[Word]> = words.chunk_by(|_, next| next.hyphenated).collect();
    let is_link = |part: &&[Word]| matches!(part, [word] if !word.dotted && is_among(&word.lower, LINKS));
    let links = parts.iter().take(parts.len().saturating_sub(1)).position(is_link);
    parts.truncate(if parts.len() > MOST_WORDS { 0 } else { links.unwrap_or(parts.len()) });
    parts
}

fn last<'a>(part: &'a [Word]) -> &'a str {
    part.last().map_or("", |word| &word.lower)
}

/// None for an initial or a particle.
fn kinds(parts: &[&[Word]], gender: Agreement) -> Vec<Option<Kind>> {
    let is_bare = |place: usize| {
        let (word, leads) = (&parts[place][parts[place].len() - 1], place + 1 < parts.len());
        let letters = word.lower.chars().count();
        let is_initial = letters == 1 || (word.dotted && (leads || letters == 2) && letters <= 4);
        let is_particle = leads && is_among(&word.lower, PARTICLES) && (place > 0 || word.lower != "бен");
        is_initial || is_particle || (place + 1 < parts.len() && is_among(last(parts[place + 1]), "оглы кызы улы"))
    };
    let named: Vec<usize> = (0..parts.len()).filter(|&place| !is_bare(place)).collect();
    let word = |place: usize| last(parts[place]);
    let patronymic = named.iter().copied().rfind(|&place| ends_in(word(place), "вич ьич тич мич кич вна чна"));
    let rank = |place: usize| match word(place) {
        word if is_first_name(word, gender) => 0,
        word if looks_like_surname(word, gender) => 2,
        _ => 1,
    };
    let surname_leads = matches!(named[..], [first, .., last] if rank(first) > rank(last));
    let kind = |place: usize| match rank(place) {
        _ if Some(place) == patronymic => Kind::Patronymic,
        0 => Kind::First,
        2 => Kind::Surname,
        _ if Some(place + 1) == patronymic => Kind::First,
        _ if patronymic.is_some() => Kind::Surname,
        // Beside initials or a particle.
        _ if named.len() == 1 && parts.len() > 1 && (place > 0 || parts.len() > 2) => Kind::Surname,
        _ if named.len() == 1 => Kind::First,
        _ if Some(&place) == if surname_leads { named.first() } else { named.last() } => Kind::Surname,
        _ => Kind::First,
    };
    (0..parts.len()).map(|place| named.contains(&place).then(|| kind(place))).collect()
}

fn is_first_name(word: &str, gender: Agreement) -> bool {
    is_among(word, if gender == Agreement::Male { MEN } else { WOMEN })
}

/// Whether the ending alone says so. Most words in -ин and -ина may be first names as well.
fn looks_like_surname(word: &str, gender: Agreement) -> bool {
    const POSSESSIVE: &str = "ов ев ёв кин хин шин чин щин ьин цын ицин нин гин";
    if gender == Agreement::Male {
        let adjective = ends_in(word, "ый ский цкий ький жий чий ший щий ых ской цкой ной вой той дой хой шой");
        syllables(word) > 1 && (adjective || ends_in(word, POSSESSIVE))
    } else {
        let possessive = word.strip_suffix('а').is_some_and(|stem| ends_in(stem, POSSESSIVE) && syllables(stem) > 1);
        possessive || (ends_in(word, "ая яя") && syllables(word) > 2)
    }
}

fn paradigm(word: &str, kind: Kind, gender: Agreement) -> Option<Paradigm> {
    match (kind, gender) {
        _ if is_among(word, FRENCH) => None,
        (Kind::Surname, Agreement::Male) => his_surname(word),
        (Kind::Surname, _) => her_surname(word),
        (_, Agreement::Male) => endings::in_a(word).or_else(|| endings::masculine(word)),
        _ if ends_in(word, "вь фь рь") || is_among(word, SOFT_WOMEN) => Some(endings::feminine_soft(word)),
        _ => endings::in_a(word),
    }
}

fn his_surname(word: &str) -> Option<Paradigm> {
    let (stem, long) = (cut(word, 2), syllables(word) > 1);
    let adjective = ends_in(word, "ый кий гий хий жий чий ший щий")
        || (word.ends_with("ний") && !cut(stem, 1).ends_with(is_vowel))
        || (word.ends_with("ой") && !ends_in(word, "рой бой"));
    // After a consonant, -вин is the Germanic -win.
    let foreign = is_among(word, FOREIGN) || (word.ends_with("вин") && cut(stem, 1).ends_with(is_consonant));
    match () {
        // Черных and Долгих, but not Дитрих.
        () if long && ends_in(word, "ых ких гих хих чих ших жих них") => None,
        () if (long && adjective) || word == "злой" => Some(endings::adjective(word, Agreement::Male)),
        () if is_possessive(word) && !foreign => Some(Paradigm::new(word, ["а", "у", "а", "ым", "е"])),
        () => endings::in_a(word).or_else(|| endings::masculine(word)),
    }
}

fn her_surname(word: &str) -> Option<Paradigm> {
    match word.strip_suffix('а') {
        Some(stem) if is_possessive(stem) => Some(Paradigm::new(stem, ["ой", "ой", "у", "ой", "ой"])),
        _ if ends_in(word, "ая яя") && syllables(word) > 2 => Some(endings::adjective(word, Agreement::Female)),
        _ => endings::in_a(word),
    }
}

/// A Russian surname in -ов or -ин, in its masculine form.
fn is_possessive(word: &str) -> bool {
    let long = syllables(word) > 1;
    (ends_in(word, "ов ев ёв") && (long || word.chars().count() > 3))
        || (ends_in(word, "ин ын") && long && !cut(word, 2).ends_with(is_vowel))
}
