//! What the names in PTX stand for, scope by scope.

use hipparcos_llvm::{Block, Value};
use std::collections::HashMap;

#[derive(Clone, Copy)]
pub enum Meaning {
    /// A register's cell.
    Register(Value),
    /// The address of a variable, a parameter or a function.
    Symbol(Value),
    Label(Block),
}

pub type Scope = HashMap<String, Meaning>;

pub struct Names<'a> {
    /// What a whole module declares outside its functions. An `asm` statement has none.
    pub of_module: Option<&'a Scope>,
    /// The innermost is last.
    scopes: Vec<Scope>,
}

impl<'a> Names<'a> {
    pub fn new(of_module: Option<&'a Scope>) -> Self {
        let scopes = vec![Scope::new()];
        Self { of_module, scopes }
    }

    pub fn open(&mut self) {
        self.scopes.push(Scope::new());
    }

    /// An `asm` statement may close a scope that an earlier one opened.
    pub fn close(&mut self) {
        self.scopes.truncate((self.scopes.len() - 1).max(1));
    }

    pub fn add(&mut self, name: &str, meaning: Meaning) {
        let innermost = self.scopes.len() - 1;
        self.scopes[innermost].insert(name.to_owned(), meaning);
    }

    pub fn find(&self, name: &str) -> Option<Meaning> {
        let mut outwards = self.scopes.iter().rev().chain(self.of_module);
        outwards.find_map(|scope| scope.get(name).copied())
    }
}
