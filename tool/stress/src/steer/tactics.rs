//! The edits that may make a rule true, and how likely each is by the rule's text.

use super::action::Action::{self, *};
use super::action::Operand;
use crate::collections::sort_by_key;
use crate::draw::Rejection;
use crate::spec::{Declaration, Field, Form, Notation};
use crate::structure::Structure;
use crate::value::Part;

/// The fields that are thought of for one rule, the likeliest first.
const MOST_FIELDS: usize = 8;
const MOST_LITERALS: usize = 3;
const ORDER: &[&str] = &["<", ">", "most", "least", "exceed"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tactic {
    pub target: Field,
    pub scope: Scope,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scope {
    /// One item of the list that was last read: the nth for the rule's nth check, or one after it.
    Item { shift: usize },
    /// All of the value that was last read.
    Value,
    /// The nth value, for a rule that is checked after the loop that has read them.
    Round,
    /// Every value of its label.
    EveryRound,
}

impl Tactic {
    /// Whether it changes what other checks than the `earlier`th look at.
    pub fn covers(&self, earlier: usize) -> bool {
        self.scope == Scope::EveryRound || self.scope == Scope::Value && earlier > 0
    }
}

/// Whether a rule has a variable of a declaration's pattern among its words.
pub fn mentions(rule: &str, pattern: &str) -> bool {
    let mut names =
        words(pattern).filter(|word| !word.starts_with(|first: char| first.is_ascii_digit()));
    names.any(|name| words(rule).any(|word| word == name))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

fn literals_in(rule: &str) -> Vec<i128> {
    let literal = |word: &str| {
        let digits = word.split(['i', 'u']).next()?.replace('_', "");
        let float = digits.parse::<f64>().ok().filter(|number| number.is_finite());
        digits.parse::<i128>().ok().or(float.map(|number| number as i128))
    };
    let mut literals = Vec::from_iter(words(rule).filter_map(literal));
    sort_by_key(&mut literals, |&literal| -literal);
    literals.dedup();
    literals.truncate(MOST_LITERALS);
    literals
}

/// A field that was read before the rule, and how likely the rule is to be about it.
struct Suspect<'a> {
    field: Field,
    declaration: &'a Declaration,
    is_named: bool,
    is_size: bool,
    weight: f64,
}

fn suspects<'a>(
    rejection: &Rejection,
    parts: &'a [Part],
    structure: &Structure,
) -> Vec<Suspect<'a>> {
    let mut declarations: Vec<&Declaration> = Vec::new();
    for part in parts[..rejection.after].iter().rev() {
        if declarations.iter().all(|known| known.label != part.label()) {
            declarations.push(&part.declaration);
        }
    }
    let is_named = |declaration: &Declaration| mentions(&rejection.rule, &declaration.name);
    let any_is_named = declarations.iter().any(|declaration| is_named(declaration));
    let mut suspects = Vec::new();
    for &declaration in &declarations {
        let (label, last) = (declaration.label, declarations[0].label);
        let shares_round =
            structure.loop_of(last).is_some_and(|looped| looped.body.contains(&label));
        let weight = match (is_named(declaration), label.call == last.call, any_is_named) {
            (true, true, _) => 1.0,
            (true, false, _) if structure.loop_of(last).is_none() || shares_round => 1.0,
            (true, false, _) => 0.2,
            (false, true, false) => 1.0,
            (false, true, true) => 0.2,
            _ if shares_round => 0.2,
            _ => 0.05,
        };
        let nodes = declaration.spec.nodes().into_iter();
        let numbers = nodes.filter(|spec| {
            !matches!(spec.form, Form::List(_) | Form::Number(Notation::Implied | Notation::More))
        });
        suspects.extend(numbers.map(|spec| Suspect {
            field: declaration.field(spec),
            declaration,
            is_named: is_named(declaration),
            is_size: structure.is_size_or_bound(declaration.field(spec)),
            weight,
        }));
    }
    sort_by_key(&mut suspects, |suspect| -suspect.weight);
    suspects.truncate(MOST_FIELDS);
    suspects
}

/// Those that keep values large come before those that lower them, and sizes are changed last.
pub fn options(
    rejection: &Rejection,
    parts: &[Part],
    structure: &Structure,
    is_largest: bool,
) -> Vec<(Tactic, f64)> {
    let (suspects, mut options) = (suspects(rejection, parts, structure), Vec::new());
    for target in &suspects {
        let is_size = target.is_size;
        let is_list = !target.declaration.spec.is_short();
        let is_repeated = structure.loop_of(target.field.label).is_some();
        let one = if is_list { Scope::Item { shift: 0 } } else { Scope::Value };
        let mut scopes = vec![(one, 1.0)];
        if is_list {
            scopes.extend([(Scope::Item { shift: 1 }, 0.1), (Scope::Value, 1.0)]);
        }
        if is_repeated {
            scopes.extend([(Scope::EveryRound, 0.7), (Scope::Round, 0.1)]);
        }
        let readiness = match is_size {
            true if !target.is_named => 0.1,
            true if is_largest => 0.3,
            _ => 1.0,
        };
        for (action, weight) in actions(&rejection.rule, target, &suspects, is_largest) {
            if is_largest && is_size && !stays_near(action, weight, &rejection.rule) {
                continue;
            }
            let weight = weight * target.weight * readiness;
            for &(scope, likelihood) in &scopes {
                let is_many = scope == Scope::EveryRound || is_list && scope == Scope::Value;
                if action.suits(is_many, is_list && scope == Scope::Value) {
                    let tactic = Tactic { target: target.field, scope, action };
                    options.push((tactic, weight * likelihood));
                }
            }
        }
    }
    options
}

/// Whether an action leaves a size about as large as the rule allows.
fn stays_near(action: Action, weight: f64, rule: &str) -> bool {
    match action {
        // The highest size under a bound is found by bisection.
        _ if has_any(rule, ORDER) && !has_any(rule, &["%", "==", "prime"]) => false,
        Step(step) => step < 0,
        NearTop | Prime | Congruent(Operand::Literal(_), _) => true,
        PowerOfTwo | Square | Congruent(..) => weight >= 1.0,
        Equal(Operand::Latest(_), _) => rule.contains("==") && !rule.contains('%'),
        _ => false,
    }
}

fn has_any(rule: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| rule.contains(sign))
}

fn actions(
    rule: &str,
    target: &Suspect,
    suspects: &[Suspect],
    is_largest: bool,
) -> Vec<(Action, f64)> {
    let weigh = |signs: &[&str], if_so: f64, if_not: f64| {
        if has_any(rule, signs) { if_so } else { if_not }
    };
    let equality = weigh(&["==", "equal", "same"], 8.0, 0.5);
    let order = weigh(ORDER, 3.0, 0.5);
    let remainder = weigh(&["%", "&", "odd", "even", "multiple", "divi"], 10.0, 0.2);
    let membership = weigh(&["contain", "any", "search", "position", "find", "["], 10.0, 0.5);
    let sum = order * weigh(&["sum", "total", "+"], 4.0, 1.0);
    let mut actions = vec![
        (Redraw, weigh(&["!"], 10.0, 2.0)),
        (Regenerate, 1.5),
        (Sort, weigh(&["sorted", "windows", "- 1]", "+ 1]"], 6.0, 0.2)),
        (Prime, weigh(&["prime"], 40.0, weigh(&["%"], 2.0, 0.4))),
        (PowerOfTwo, weigh(&["pow", "count_ones", "- 1) == 0"], 20.0, 0.1)),
        (Square, weigh(&["sqrt", "square"], 20.0, 0.05)),
        (Share, sum),
        (Lower, order),
        (Simplest, if is_largest { order / 2.0 } else { 0.02 }),
        (NearTop, 0.4),
        (Step(1), 0.3),
        (Step(-1), if is_largest { 12.0 } else { 0.5 }),
    ];
    actions.extend((2..=4).filter(|_| is_largest).map(|step| (Step(-step), 2.0 / step as f64)));
    actions.extend([0, 1].map(|parity| (Congruent(Operand::Literal(2), parity), remainder)));
    let literals = literals_in(rule);
    for &literal in &literals {
        let operand = Operand::Literal(literal);
        actions.extend([
            (Equal(operand, 0), equality / 16.0),
            (SumTo(operand), if literal > 1 { 1.5 * sum } else { 0.0 }),
        ]);
        actions.extend([(Below(operand), order / 3.0), (Above(operand), order / 3.0)]);
        let remainders = literals.iter().filter(|&&other| literal > 2 && other < literal);
        actions.extend(remainders.map(|&other| (Congruent(operand, other), 1.5 * remainder)));
    }
    for source in suspects {
        let (latest, any) = (Operand::Latest(source.field), Operand::Any(source.field));
        // Values below a size would keep most bounds, and be small.
        let weight = match source {
            _ if source.field == target.field => 0.2,
            Suspect { is_named: true, .. } => 1.0,
            Suspect { is_size: true, .. } => 0.01,
            _ => source.weight.max(0.2),
        };
        let may_be_total = source.declaration.is_number() && source.field != target.field;
        let with_source = [
            (Equal(latest, 0), equality.max(order / 2.0)),
            (Equal(latest, 1), weigh(&["abs", "+ 1", "- 1"], 5.0, 0.3)),
            (Equal(latest, -1), weigh(&["abs", "+ 1", "- 1"], 5.0, order / 2.5)),
            (Below(latest), order),
            (Above(latest), order),
            (SumTo(latest), if may_be_total { sum.max(equality) * 1.2 } else { 0.0 }),
            (Congruent(latest, 0), remainder / 2.0),
            (DivisorOf(latest), remainder / 3.0),
        ];
        actions.extend(with_source.map(|(action, likelihood)| (action, likelihood * weight)));
        // A set that the rule looks into seldom has the name of the list that filled it.
        let weight = if source.is_size { weight } else { weight.max(0.5) };
        actions.push((Equal(any, 0), membership * weight));
    }
    actions.retain(|option| option.1 > 0.0);
    actions
}
