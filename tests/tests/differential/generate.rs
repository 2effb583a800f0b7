//! Attribute texts from a grammar, and damaged copies of them.

use std::collections::HashMap;

use fastrand::Rng;
use regex_lite::Regex;

pub struct Generator {
    rng: Rng,
    choices: HashMap<&'static str, Vec<&'static str>>,
    token: Regex,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        let mut choices = HashMap::<_, Vec<_>>::new();
        let rules = include_str!("grammar.txt").lines().filter(|line| !line.starts_with("//"));
        for (name, alternatives) in rules.filter_map(|line| line.split_once(':')) {
            choices.entry(name).or_default().extend(alternatives.split('|').map(str::trim));
        }
        Self { rng: Rng::with_seed(seed), choices, token: Regex::new(r"\w+|->|.").unwrap() }
    }

    /// One line of text. Half of them are damaged.
    pub fn attribute(&mut self) -> String {
        let text = self.expand("$attr", 0);
        (0..self.rng.usize(..4).saturating_sub(1)).fold(text, |text, _| self.damage(&text))
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn expand(&mut self, mut template: &str, depth: usize) -> String {
        let mut text = String::new();
        while let Some((before, after)) = template.split_once('$') {
            text += before;
            let names = self.choices.keys().chain(&["elements", "bits", "digits"]);
            let name = names.filter(|name| after.starts_with(**name)).max_by_key(|name| name.len()).map_or("", |n| n);
            template = &after[name.len()..];
            let count = template.strip_prefix('~').map_or(1, |rest| {
                template = rest;
                self.pick(&[0, 1, 1, 2, 2, 3])
            });
            text += &(0..count).map(|_| self.named(name, depth + 1)).collect::<Vec<_>>().join(", ");
        }
        text + template
    }

    fn named(&mut self, name: &str, depth: usize) -> String {
        match name {
            "" => "$".to_owned(),
            "elements" => self.elements(depth),
            "digits" => (0..self.pick(&[1, 2, 3, 7, 9, 17, 20])).map(|_| self.rng.digit(10)).collect(),
            "bits" => {
                let len = self.pick(&[1, 2, 2, 4, 5, 8, 16, 20, 32]);
                self.hex(len)
            }
            _ => {
                // The deeper, the more likely a choice with few parts.
                let choices = &self.choices[name];
                let tries = (0..=depth / 3).map(|_| choices[self.rng.usize(..choices.len())]);
                let template = tries.min_by_key(|template| template.matches('$').count()).unwrap();
                self.expand(template, depth)
            }
        }
    }

    fn hex(&mut self, len: usize) -> String {
        let digits = self.pick(&["0123456789ABCDEF", "0123456789abcdef", "0007F", "F8"]).as_bytes();
        (0..len).map(|_| char::from(self.pick(digits))).collect()
    }

    /// Elements whose literal agrees with their type, which a grammar cannot arrange.
    fn elements(&mut self, depth: usize) -> String {
        let (element, value) = self.pick(&[
            ("$inttype", "$small"),
            ("$inttype", "$int"),
            ("i1", "$bool"),
            ("$floattype", "$decimal"),
            ("$floattype", "0x$bits"),
            ("complex<$inttype>", "($small, $small)"),
            ("complex<$floattype>", "($decimal, $decimal)"),
            ("!d.s", "$text"),
        ]);
        let shape = self.pick(&[&[][..], &[0], &[1], &[2], &[3], &[9], &[2, 0], &[1, 2], &[2, 2], &[2, 1, 2]]);
        let shape = if self.rng.usize(..50) == 0 { &[101] } else { shape };
        let literal = match self.rng.usize(..8) {
            0 => format!("dense<{value}>"),
            1 => {
                let len = self.pick(&[1, 2, 4, 8]) * self.pick(&[1, shape.iter().product()]);
                format!("dense<\"0x{}\">", self.hex(2 * len))
            }
            2 | 3 => {
                let count = self.rng.usize(..3);
                let indices = nested(&[count, shape.len()], self.pick(&["0", "1", "$small"]));
                let values = if self.rng.bool() { nested(&[count], value) } else { value.to_owned() };
                if count == 0 { "sparse<>".to_owned() } else { format!("sparse<{indices}, {values}>") }
            }
            _ => format!("dense<{}>", nested(shape, value)),
        };
        let container = self.pick(&["tensor", "tensor", "tensor", "vector", "memref"]);
        let shape: String = shape.iter().map(|extent| format!("{extent}x")).collect();
        self.expand(&format!("{literal} : {container}<{shape}{element}>"), depth)
    }

    /// Drops, repeats, swaps, splits or replaces a token or a character.
    fn damage(&mut self, text: &str) -> String {
        let donor = self.expand("$attr", 2);
        let by_character = self.rng.usize(..4) == 0;
        let [mut tokens, donor] = [text, &donor].map(|text| match by_character {
            true => text.split_inclusive(|_| true).collect::<Vec<_>>(),
            false => self.token.find_iter(text).map(|token| token.as_str()).collect(),
        });
        if tokens.is_empty() {
            return donor.concat();
        }
        let [here, there] = [(); 2].map(|()| self.rng.usize(..tokens.len()));
        match self.rng.usize(..7) {
            0 => _ = tokens.remove(here),
            1 => _ = tokens.drain(here.min(there)..here.max(there)),
            2 => tokens.insert(here, tokens[there]),
            3 => tokens.swap(here, there),
            4 => tokens.insert(here, self.pick(&[" ", " ", "\t", "-", "0"])),
            5 => tokens.insert(here, self.pick(&donor)),
            _ => tokens[here] = self.pick(&donor),
        }
        tokens.concat()
    }
}

fn nested(shape: &[usize], value: &str) -> String {
    match shape {
        [] => value.to_owned(),
        [extent, inner @ ..] => format!("[{}]", vec![nested(inner, value); *extent].join(", ")),
    }
}
