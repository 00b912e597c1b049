//! Prints K: native Kissat's median seconds on Grid #2213, over five shuffles of the clauses.

use std::time::Instant;

use cellmate::solver::color_grid::{Ban, Checker, Color, Grid, Groups, Rules};
use rand::SeedableRng;
use rand::rngs::Xoshiro128PlusPlus;
use rand::seq::SliceRandom;
use rustsat::solvers::{Solve, SolverResult};
use rustsat::types::{Clause, Lit, TernaryVal};
use rustsat_kissat::Kissat;

const SHUFFLES: u64 = 5;

struct Formula {
    clauses: Vec<Vec<Lit>>,
    variables: u32,
}

/// The variable that is true when the cell has the colour.
fn has(rules: &Rules, cell: usize, color: Color) -> Lit {
    Lit::positive((cell * rules.colors().len() + color.index()) as u32)
}

impl Formula {
    fn new(rules: &Rules) -> Self {
        let size = rules.size();
        let variables = (size.area() * rules.colors().len()) as u32;
        let mut formula = Self {
            clauses: Vec::new(),
            variables,
        };
        for cell in 0..size.area() {
            let colors: Vec<Lit> = rules
                .colors()
                .map(|color| has(rules, cell, color))
                .collect();
            for (index, &one) in colors.iter().enumerate() {
                formula
                    .clauses
                    .extend(colors[..index].iter().map(|&other| vec![!one, !other]));
            }
            formula.clauses.push(colors);
            rules
                .colors()
                .for_each(|color| formula.add_bans(rules, cell, color));
        }
        for group in Groups::new(rules).all() {
            for color in rules.colors() {
                let cells: Vec<Lit> = group.cells().map(|cell| has(rules, cell, color)).collect();
                let (at_least, quota) = (formula.totalize(&cells), group.quota(color));
                formula
                    .clauses
                    .extend([vec![at_least[quota - 1]], vec![!at_least[quota]]]);
            }
        }
        formula
    }

    fn add_bans(&mut self, rules: &Rules, cell: usize, color: Color) {
        let size = rules.size();
        let (row, column) = size.position(cell);
        for ban in rules.color_rules()[color.index()].bans.iter() {
            let steps: &[(usize, isize)] = match ban {
                Ban::Horizontal => &[(0, 1)],
                Ban::Vertical => &[(1, 0)],
                Ban::Corner => &[(1, -1), (1, 1)],
                Ban::Island => unreachable!("Grid #2213 has no island"),
            };
            for &(down, right) in steps {
                let (row, column) = (row + down, column.wrapping_add_signed(right));
                if row < size.rows && column < size.columns {
                    let neighbor = has(rules, size.cell(row, column), color);
                    self.clauses.push(vec![!has(rules, cell, color), !neighbor]);
                }
            }
        }
    }

    /// A totalizer: output `k` is true exactly when more than `k` of the inputs are.
    fn totalize(&mut self, inputs: &[Lit]) -> Vec<Lit> {
        if inputs.len() == 1 {
            return inputs.to_vec();
        }
        let (left, right) = inputs.split_at(inputs.len() / 2);
        let (left, right) = (self.totalize(left), self.totalize(right));
        let first = self.variables;
        self.variables += inputs.len() as u32;
        let sum: Vec<Lit> = (first..self.variables).map(Lit::positive).collect();
        let at_least = |count: usize, outputs: &[Lit]| Some(outputs[count.checked_sub(1)?]);
        for i in 0..=left.len() {
            for j in 0..=right.len() {
                if let Some(total) = at_least(i + j, &sum) {
                    let parts = [at_least(i, &left), at_least(j, &right)]
                        .into_iter()
                        .flatten();
                    self.clauses
                        .push(parts.map(|part| !part).chain([total]).collect());
                }
                if let Some(&more) = sum.get(i + j) {
                    let parts = [left.get(i), right.get(j)].into_iter().flatten();
                    self.clauses.push(parts.copied().chain([!more]).collect());
                }
            }
        }
        sum
    }
}

fn seconds_to_solve(rules: &Rules, seed: u64) -> f64 {
    let mut clauses = Formula::new(rules).clauses;
    clauses.shuffle(&mut Xoshiro128PlusPlus::seed_from_u64(seed));
    let mut kissat = Kissat::default();
    for clause in clauses {
        kissat
            .add_clause(clause.into_iter().collect::<Clause>())
            .expect("Kissat takes clauses");
    }
    let start = Instant::now();
    assert_eq!(kissat.solve().expect("Kissat runs"), SolverResult::Sat);
    let seconds = start.elapsed().as_secs_f64();

    let mut grid = Grid::empty(rules);
    for cell in 0..rules.size().area() {
        let value = |color| {
            kissat
                .lit_val(has(rules, cell, color))
                .expect("Kissat has a model")
        };
        grid.set(
            cell,
            rules
                .colors()
                .find(|&color| value(color) == TernaryVal::True),
        );
    }
    assert!(
        Checker::new(rules, &grid).is_solved(),
        "the formula misstates the rules"
    );
    eprintln!("shuffle {seed}: {seconds:.1} s");
    seconds
}

fn main() {
    let rules = "grid-2213".parse().expect("it is a preset");
    let mut times: Vec<f64> = (0..SHUFFLES)
        .map(|seed| seconds_to_solve(&rules, seed))
        .collect();
    times.sort_by(f64::total_cmp);
    println!("{:.2}", times[times.len() / 2]);
}
