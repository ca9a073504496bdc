//! A chain of inequalities between fields.

use crate::facts::clause::Clause;
use crate::format::Order;
use crate::math::Expr;

/// Every term of a step is at most every term of the next.
#[derive(Clone)]
pub struct Rising {
    pub steps: Vec<Vec<Expr>>,
    /// 1 where the next step is strictly greater, else 0.
    pub gaps: Vec<i128>,
    pub clause: usize,
    /// It follows from something else, so that nothing is lost if it cannot be stated.
    pub is_implied: bool,
    /// A list whose values the chain puts in order.
    pub ordered: Vec<(usize, Order)>,
}

impl Rising {
    pub fn new(clause: &Clause, steps: impl IntoIterator<Item = Expr>) -> Rising {
        let steps: Vec<_> = steps.into_iter().map(|term| vec![term]).collect();
        let gaps = vec![0; steps.len() - 1];
        Rising { steps, gaps, clause: clause.index, is_implied: false, ordered: Vec::new() }
    }
}
