//! Random libraries, whose few names are shared by modules, globs, traits and macros at every
//! visibility. A bundle must print what Cargo's build does.

use crate::sandbox::{Ran, Sandbox};
use fastrand::Rng;

const NAMES: [&str; 4] = ["a", "b", "c", "d"];
const MODULES: usize = 5;

struct Generator {
    random: Rng,
    /// Each function gives a number of its own, so that a wrong choice shows.
    last_number: u32,
    /// Whether some code is only for a build with debug assertions, which `bee` never sees.
    has_conditions: bool,
    /// The expressions that the next module may call.
    earlier: Vec<String>,
}

impl Generator {
    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.random.usize(..choices.len())]
    }

    fn visibility(&mut self) -> &'static str {
        self.pick(&["pub", "pub", "pub(crate)", "pub(super)", ""])
    }

    fn value(&mut self) -> String {
        self.last_number += 1;
        let call = self.random.choice(&self.earlier).filter(|_| self.random.bool());
        let call = self.conditional(call.cloned().unwrap_or("0".into()));
        format!("({} + 1000 * ({call} % 1000))", self.last_number)
    }

    fn conditional(&mut self, value: String) -> String {
        if !self.has_conditions || self.random.u8(..3) > 0 {
            return value;
        }
        format!(
            "{{ #[cfg(debug_assertions)] let x: u32 = {value}; #[cfg(not(debug_assertions))] let x: u32 = 0; x }}"
        )
    }

    /// `make` gives the code for each of a random few of the names.
    fn some(&mut self, make: impl Fn(&str, &str, String) -> String) -> String {
        let mut code = String::new();
        for name in NAMES {
            if self.random.bool() {
                if self.has_conditions && self.random.u8(..4) == 0 {
                    code += "#[cfg(debug_assertions)] ";
                }
                code += &make(name, self.visibility(), self.value());
                code.push('\n');
            }
        }
        code
    }

    /// Every name has a meaning to fall back on, so any use of one compiles.
    fn module(&mut self, index: usize) -> String {
        let mut code = match self.random.u8(..4) {
            0 => self.some(|name, vis, value| format!("{vis} fn {name}() -> u32 {{ {value} }}")),
            1 => self.some(|name, vis, value| format!("function!({vis} {name} = {value});")),
            2 => self.some(|name, vis, value| {
                format!("passed! {{ {vis} fn {name}() -> u32 {{ {value} }} }}")
            }),
            _ if index == 0 => String::new(),
            _ => format!(
                "{} use crate::m{}::inner::*;\n",
                self.visibility(),
                self.random.usize(..index)
            ),
        };
        let methods =
            self.some(|name, vis, value| format!("{vis} fn {name}(&self) -> u32 {{ {value} }}"));
        let defaults = self.some(|name, _, value| format!("fn {name}(&self) -> u32 {{ {value} }}"));
        let overridden = defaults
            .lines()
            .filter(|_| self.random.bool())
            .map(|source| source.replace("{ (", "{ 500 + ("));
        let overrides: String = overridden.collect();
        let target = self.pick(&["Own", "&Own", "Alias", "crate::Base"]);
        let implementation = format!("impl Extra for {target} {{ {overrides} }}");
        code += &format!(
            "pub struct Own; type Alias = Own;
            impl Own {{ {methods} }}
            impl std::ops::Deref for Own {{ type Target = crate::Base; fn deref(&self) -> &crate::Base {{ &crate::Base }} }}
            {} trait Extra {{ {defaults} }}\n",
            self.visibility()
        );
        code += &match self.random.u8(..4) {
            0 => implementation,
            1 => format!("passed! {{ {implementation} }}"),
            2 => format!("const _: () = {{ {implementation} }};"),
            _ => format!(
                "macro_rules! extra {{ ($t:ty) => {{ impl Extra for $t {{ {overrides} }} }}; }} extra!({target});"
            ),
        };
        let exported = format!(
            "#[macro_export] macro_rules! call{index} {{ (zero) => {{ 0 }}; () => {{ {} }}; }}",
            self.value().replace("crate::", "$crate::")
        );
        let uses = self.uses(&format!("crate::m{index}"), "crate");
        self.earlier.push(format!("crate::m{index}::run()"));
        format!(
            "pub mod m{index} {{ pub mod inner {{\n{code}\n}}\npub use self::inner::*;\n{exported}\npub fn run() -> u32 {{ {uses} }} }}\n"
        )
    }

    /// A sum of calls, each of which goes to the module if that is allowed.
    fn uses(&mut self, module: &str, root: &str) -> String {
        let [function, method, by_reference] = [(); 3].map(|()| self.pick(&NAMES));
        let terms = [
            format!("{function}()"),
            format!("Own.{method}()"),
            format!("(&&Own).{by_reference}()"),
        ];
        let terms: Vec<String> = terms.into_iter().filter(|_| self.random.u8(..3) > 0).collect();
        let terms: Vec<String> = terms.into_iter().map(|term| self.conditional(term)).collect();
        format!(
            "{{ use {root}::fallback::*; {{ use {module}::*; [{}].iter().fold(0u32, |sum: u32, it: &u32| sum.wrapping_mul(31).wrapping_add(*it)) }} }}",
            terms.join(", ")
        )
    }
}

fn package(seed: u64) -> Sandbox {
    let mut generator = Generator {
        random: Rng::with_seed(seed),
        last_number: 0,
        has_conditions: seed % 2 == 1,
        earlier: Vec::new(),
    };
    let all =
        |own: &str| NAMES.map(|name| format!("pub fn {name}({own}) -> u32 {{ 0 }}")).join(" ");
    let mut library = format!(
        "#![allow(warnings)]
        macro_rules! function {{ ($vis:vis $name:ident = $value:expr) => {{ $vis fn $name() -> u32 {{ $value }} }}; }}
        macro_rules! passed {{ ($item:item) => {{ $item }}; }}
        pub struct Base; impl Base {{ {} }} pub mod fallback {{ {} }}\n",
        all("&self"),
        all("")
    );
    let mut body = String::from(r#"println!("start");"#);
    for index in 0..MODULES {
        library += &generator.module(index);
        let calls = [
            generator.uses(&format!("mine::m{index}"), "mine"),
            format!("mine::m{index}::run()"),
            format!("mine::call{index}!()"),
        ];
        for call in calls.iter().filter(|_| generator.random.bool()) {
            body += &format!("\nprintln!(\"{{}}\", {call});");
        }
    }
    let sandbox = Sandbox::new();
    sandbox.file("src/lib.rs", library).solution(&body);
    sandbox
}

fn compare(seeds: std::ops::Range<u64>) {
    let mut compared = 0;
    for seed in seeds.clone() {
        let sandbox = package(seed);
        let cargo = Ran::from(sandbox.command(env!("CARGO"), &["run", "-q"]).output().unwrap());
        // Two traits in scope may claim one method.
        if cargo.err.contains("E0034") {
            continue;
        }
        let ran = sandbox.bee(&["bundle", "a", "--no-check", "-o", "main.rs"]);
        let sources = [sandbox.read("src/lib.rs"), sandbox.read("src/bin/a.rs")].concat();
        assert!(
            ran.exits(0).err.lines().all(|line| line.starts_with("bundling")),
            "seed {seed}:\n{}\n{sources}",
            ran.err
        );
        let built =
            Ran::from(sandbox.command("rustc", &["main.rs", "--edition=2021"]).output().unwrap());
        assert_eq!(built.code, 0, "seed {seed}:\n{}\n{sources}", built.err);
        let bundle = Ran::from(
            sandbox.command(sandbox.path("main").to_str().unwrap(), &[]).output().unwrap(),
        );
        assert_eq!(bundle.out, cargo.exits(0).out, "seed {seed}:\n{sources}");
        compared += 1;
    }
    assert!(2 * compared > seeds.count(), "too few packages compile");
}

#[test]
fn a_few() {
    compare(0..4);
}

#[test]
#[ignore = "takes a minute"]
fn many() {
    compare(4..40);
}
