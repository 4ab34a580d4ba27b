//! `minofall lab openers`.

use std::io::{self, Write};

use serde_json::json;

use crate::{exercise::Opener, rules::ShapeKind};

pub(super) fn count_first_bags() -> io::Result<()> {
    let bags = all_bags();
    for opener in Opener::built_in() {
        let mut as_drawn = 0;
        let mut either_way = 0;
        for bag in &bags {
            // The last shape can come out of hold only in exchange for another.
            let allowed = opener.is_allowed_by(&[&bag[..], &bag[6..]].concat());
            as_drawn += u32::from(allowed[0]);
            either_way += u32::from(allowed.contains(&true));
        }
        let counts =
            json!({ "name": opener.name, "first_bags": as_drawn, "first_bags_with_mirror": either_way });
        writeln!(io::stdout(), "{counts}")?;
    }
    Ok(())
}

fn all_bags() -> Vec<Vec<ShapeKind>> {
    let mut bags = vec![Vec::new()];
    for kind in ShapeKind::ALL {
        let mut longer = Vec::new();
        for bag in bags {
            longer.extend((0..=bag.len()).map(|place| [&bag[..place], &[kind], &bag[place..]].concat()));
        }
        bags = longer;
    }
    bags
}
