use std::collections::BTreeSet;

use super::*;
use crate::media::gfx::Font;

/// A long value of the kind that a place of this name is given.
fn real_value(name: &str, language: &Language) -> String {
    match name {
        "cause" => text!(WrongChecksum).say(language),
        "way" | "one" | "other" => text!(WayRight).say(language),
        "theme" => text!(ThemeColorblind).say(language),
        "action" => text!(Paste).say(language),
        "path" => "/home/somebody/Pictures/pixel2048-2026-12-25-131072.p2048".into(),
        "name" => "settings.toml".into(),
        "names" => "classic, pixel, arcade, amber, handheld, paper, colorblind".into(),
        "key" | "keys" => "Ctrl+Backspace".into(),
        "date" | "time" => "2026-12-25 16:05".into(),
        _ => "131072".into(),
    }
}

/// Each phrase's name and its words, with real values and the longest form of each word.
pub fn wordings(language: &Language) -> Vec<(&'static str, String)> {
    let mut all = Vec::new();
    for (name, wording) in language.entries() {
        let mut words = wording.replace("\\n", "\n");
        for place in places(wording) {
            let longest_form = place.split('|').skip(1).max_by_key(|form| form.len());
            let value = longest_form.map_or(real_value(place, language), String::from);
            words = words.replace(&format!("{{{place}}}"), &value);
        }
        all.push((name, words));
    }
    all
}

/// What stands between braces.
fn places(wording: &str) -> impl Iterator<Item = &str> {
    wording.split('{').skip(1).map(|part| part.split_once('}').expect(wording).0)
}

fn name_in(place: &str) -> &str {
    place.split_once('|').map_or(place, |(name, _)| name)
}

#[test]
fn every_catalogue_has_every_phrase_with_the_same_values_and_all_plural_forms() {
    let values = |wording| places(wording).map(name_in).collect::<BTreeSet<_>>();
    let plurals = |wording| places(wording).filter(|place| place.contains('|'));
    for language in &LANGUAGES {
        let code = language.code;
        let names: Vec<_> = language.entries().map(|(name, _)| name).collect();
        assert_eq!(names, NAMES, "{code}");
        let forms = (0..200).map(language.plural).max().unwrap() + 1;
        for ((name, wording), (_, english)) in language.entries().zip(ENGLISH.entries()) {
            assert_eq!(values(wording), values(english), "{name} in {code}");
            for place in plurals(wording) {
                assert_eq!(place.matches('|').count(), forms, "{name} in {code}");
                let is_a_count = plurals(english).any(|own| name_in(own) == name_in(place));
                assert!(is_a_count, "{name} has no count");
            }
        }
    }
}

#[test]
fn no_translation_leaves_a_sentence_in_english() {
    for language in LANGUAGES.iter().filter(|language| language.code != ENGLISH.code) {
        for ((name, wording), (_, english)) in language.entries().zip(ENGLISH.entries()) {
            let is_sentence = english.split(' ').count() > 2;
            assert!(!is_sentence || wording != english, "{name} in {}", language.code);
        }
    }
}

#[test]
fn the_fonts_have_every_character_of_every_phrase() {
    for language in &LANGUAGES {
        let mut used = format!("{}…←↑→↓", language.title);
        used.extend(' '..='~');
        used.extend(language.entries().map(|(_, wording)| wording));
        for font in [Font::BODY, Font::SMALL] {
            for character in used.chars() {
                assert!(
                    font.with(&language.script).has(character),
                    "{character}: run scripts/fonts.py"
                );
            }
        }
    }
    assert!(!Font::BODY.has('龘'));
}

#[test]
fn a_count_chooses_its_words_form_and_a_value_is_never_read_as_a_phrase() {
    let said = |code, moves: u64| {
        text!(MoveCount, moves)
            .say(LANGUAGES.iter().find(|language| language.code == code).unwrap())
    };
    assert_eq!([said("en", 1), said("en", 0), said("fr", 0)], ["1 move", "0 moves", "0 coup"]);
    assert_eq!(
        [21, 22, 11, 12].map(|moves| said("ru", moves)),
        ["21 ход", "22 хода", "11 ходов", "12 ходов"]
    );
    assert_eq!(text!(Named, name = "{cause}", cause = "x").to_string(), "{cause}: x");
}

#[test]
fn the_language_follows_the_locale() {
    let cases = [
        ("zh-CN", "zh"),
        ("zh_TW.UTF-8", "zh-TW"),
        ("zh-Hant", "zh-TW"),
        ("zh-Hans-HK", "zh"),
        ("xx:pt-BR:de", "pt"),
        ("en-US:ru", "en"),
        ("zha", "en"),
        ("", "en"),
    ];
    for (locales, code) in cases {
        assert_eq!(
            Language::for_locales(&locales.split(':').map(String::from).collect::<Vec<_>>()).code,
            code
        );
    }
}

#[test]
fn no_moves_are_plural_in_portugal_and_singular_in_brazil() {
    let said =
        |locale: &str| text!(MoveCount, moves = 0_u64).say(Language::for_locales(&[locale.into()]));
    assert_eq!(["pt_PT.UTF-8", "pt-BR"].map(said), ["0 jogadas", "0 jogada"]);
}
