//! Sobol's generators.

use crate::directions::{self, Directions, MAX_DIMENSIONS};
use crate::generator::{Distribution, Place, Request};
use hipparcos_maths::{
    Argument, Kernel, Memory, Result, Status, THREADS, Type, blocks_for, require,
};

unsafe extern "C" {
    safe static random_sobol: [Kernel; 2];
    fn random_sobol_on_host(
        is_double: i64,
        directions: *const Directions,
        first: u64,
        points: i64,
        is_wide: i64,
        request: &Request,
        distribution: i64,
    );
}

pub struct Points {
    is_wide: bool,
    is_scrambled: bool,
    dimensions: i64,
    offset: u64,
    next: u64,
    /// Enough for the most dimensions that have been used.
    directions: Vec<Directions>,
    /// The last is a copy of them. Work that is queued may still use the others.
    on_device: Vec<Memory>,
}

impl Points {
    pub fn new(is_wide: bool, is_scrambled: bool) -> Self {
        Self {
            is_wide,
            is_scrambled,
            dimensions: 1,
            offset: 0,
            next: 0,
            directions: Vec::new(),
            on_device: Vec::new(),
        }
    }

    pub fn set_offset(&mut self, offset: u64) {
        (self.offset, self.next) = (offset, offset);
    }

    pub fn set_dimensions(&mut self, dimensions: i64) -> Result {
        require(
            (1..=MAX_DIMENSIONS as i64).contains(&dimensions),
            "there are 1 to 20,000 dimensions",
        )?;
        (self.dimensions, self.next) = (dimensions, self.offset);
        Ok(())
    }

    fn prepare(&mut self, place: Place) -> Result {
        if self.directions.len() < self.dimensions as usize {
            let count = (self.dimensions as usize)
                .next_power_of_two()
                .min(MAX_DIMENSIONS);
            let directions = directions::first(count, self.is_scrambled);
            self.on_device
                .extend(place.map(|_| Memory::holding(&directions)).transpose()?);
            self.directions = directions;
        }
        Ok(())
    }

    pub fn generate(
        &mut self,
        place: Place,
        distribution: Distribution,
        kind: Type,
        request: &Request,
    ) -> Result {
        let has_width = distribution != Distribution::Words || (kind == Type::I64) == self.is_wide;
        Status::InvalidType.unless(has_width, "the generator's words have another width")?;
        Status::LengthNotMultiple.unless(
            request.count % self.dimensions == 0,
            "a point has all dimensions",
        )?;
        self.prepare(place)?;
        let (points, is_double) = (
            request.count / self.dimensions,
            kind == Type::F64 || distribution == Distribution::Poisson,
        );
        let (is_wide, distribution) = (i64::from(self.is_wide), distribution as i64);
        if let (Some(stream), Some(directions)) = (place, self.on_device.last()) {
            let arguments: [&dyn Argument; 6] = [
                &**directions,
                &(self.next as i64),
                &points,
                &is_wide,
                request,
                &distribution,
            ];
            let blocks = blocks_for(points, THREADS) * self.dimensions;
            random_sobol[usize::from(is_double)].launch(stream, blocks, THREADS, &arguments)?;
        } else {
            let directions = self.directions.as_ptr();
            // SAFETY: each dimension has its directions, and the caller promises room for the results.
            unsafe {
                random_sobol_on_host(
                    is_double.into(),
                    directions,
                    self.next,
                    points,
                    is_wide,
                    request,
                    distribution,
                )
            };
        }
        self.next = self.next.wrapping_add(points as u64);
        Ok(())
    }
}
