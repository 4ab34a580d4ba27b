//! A small neural network that says what a position is worth: all that good play will earn from it.
//!
//! Its numbers are whole, so every machine agrees. `minofall lab tune` learns them.

use super::{
    Stack,
    inputs::{INPUTS, Outlook, for_each_input},
};

/// Values are whole numbers. This many make one of an aim's own unit.
pub(crate) const UNIT: i32 = 128;
pub(super) const HIDDEN: usize = 32;
/// What stands for 1 among the inputs' weights, and among the output's.
pub(super) const INPUT_ONE: i32 = 512;
pub(super) const OUTPUT_ONE: i32 = 256;

/// An input is either on or off. Each that is on adds its row to the hidden layer.
pub(crate) struct Network {
    /// A row for each input, and last the output's weights.
    pub(super) rows: Box<[[i16; HIDDEN]; INPUTS + 1]>,
}

impl Network {
    /// From little-endian numbers, row by row. Any that are missing are 0.
    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let mut rows = Box::new([[0; HIDDEN]; INPUTS + 1]);
        for (weight, &pair) in rows.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
            *weight = i16::from_le_bytes(pair);
        }
        Self { rows }
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        self.rows.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    #[inline(always)]
    pub(super) fn value(&self, stack: &Stack, outlook: &Outlook) -> i32 {
        let mut hidden = [0i16; HIDDEN];
        for_each_input(
            stack,
            outlook,
            #[inline(always)]
            |input| {
                for (sum, &weight) in hidden.iter_mut().zip(&self.rows[input]) {
                    *sum = sum.saturating_add(weight);
                }
            },
        );
        let mut value = 0;
        for (&sum, &weight) in hidden.iter().zip(&self.rows[INPUTS]) {
            value += i32::from(sum.max(0)) * i32::from(weight);
        }
        value / (INPUT_ONE * OUTPUT_ONE / UNIT)
    }
}
