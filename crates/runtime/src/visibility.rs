//! Narrows the chosen devices to those that a scheduler, or a rank's place on its node, allows.

use hipparcos_settings::{DEVICE_PER_RANK, VISIBLE_DEVICES, Value};

const VISIBLE: &str = VISIBLE_DEVICES.entry.name;
const PER_RANK: &str = DEVICE_PER_RANK.entry.name;
/// As Open MPI, MPICH and Intel MPI, MVAPICH, PALS and Slurm set them.
const LOCAL_RANKS: [&str; 5] = [
    "OMPI_COMM_WORLD_LOCAL_RANK",
    "MPI_LOCALRANKID",
    "MV2_COMM_WORLD_LOCAL_RANK",
    "PALS_LOCAL_RANKID",
    "SLURM_LOCALID",
];

pub fn narrow<T: Clone>(
    mut devices: Vec<T>,
    setting: impl Fn(&str) -> Option<String>,
) -> Result<Vec<T>, String> {
    let number = |text: &str| text.trim().parse::<usize>().ok();
    if let Some(list) = setting(VISIBLE).filter(|list| !list.is_empty()) {
        // The list ends at the first entry that names no device.
        let count = devices.len();
        devices = list
            .split(',')
            .map_while(|entry| devices.get(number(entry)?).cloned())
            .collect();
        if devices.is_empty() {
            return Err(format!(
                "{VISIBLE} is `{list}`, which names none of the {count} devices"
            ));
        }
    }
    let is_per_rank = setting(PER_RANK).and_then(|value| bool::parse(value.as_ref()));
    if is_per_rank == Some(true) && !devices.is_empty() {
        let rank = LOCAL_RANKS.iter().find_map(|name| number(&setting(name)?));
        devices = vec![devices.swap_remove(rank.unwrap_or(0) % devices.len())];
    }
    Ok(devices)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn narrowed(settings: &[(&str, &str)]) -> Option<String> {
        let setting = |name: &str| {
            settings
                .iter()
                .find(|one| one.0 == name)
                .map(|one| one.1.to_owned())
        };
        narrow(vec!['a', 'b', 'c'], setting)
            .ok()
            .map(String::from_iter)
    }

    #[test]
    fn the_visible_list_picks_and_orders() {
        assert_eq!(narrowed(&[]).unwrap(), "abc");
        assert_eq!(narrowed(&[(VISIBLE, "2,0,7,1")]).unwrap(), "ca");
        assert_eq!(narrowed(&[(VISIBLE, "-1")]), None);
    }

    #[test]
    fn ranks_take_turns_only_when_asked() {
        assert_eq!(narrowed(&[("SLURM_LOCALID", "4")]).unwrap(), "abc");
        assert_eq!(
            narrowed(&[(PER_RANK, "1"), ("SLURM_LOCALID", "4")]).unwrap(),
            "b"
        );
        let both = [(PER_RANK, "1"), (VISIBLE, "0,2"), ("MPI_LOCALRANKID", "1")];
        assert_eq!(narrowed(&both).unwrap(), "c");
    }
}
