use super::{Folder, digest};
use hipparcos_container::Digest;
use hipparcos_device::{Error, ErrorKind};
use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::sync::atomic::{AtomicUsize, Ordering};
use tempfile::TempDir;

const KEY: Digest = Digest(1, 2);

fn folder(limit_bytes: u64) -> (TempDir, Folder) {
    let parent = tempfile::tempdir().unwrap();
    let folder = Folder::private(&parent.path().join("cache"), limit_bytes).unwrap();
    (parent, folder)
}

#[test]
fn sixteen_racers_build_once() {
    let (_parent, folder) = folder(1 << 20);
    let builds = AtomicUsize::new(0);
    let build = || {
        builds.fetch_add(1, Ordering::SeqCst);
        std::thread::sleep(std::time::Duration::from_millis(20));
        Ok(b"code".to_vec())
    };
    std::thread::scope(|scope| {
        for _ in 0..16 {
            scope.spawn(|| assert_eq!(folder.get_or_build(KEY, build).unwrap().bytes, b"code"));
        }
    });
    assert_eq!(builds.into_inner(), 1);
}

#[test]
fn a_truncated_altered_or_misplaced_entry_is_a_miss() {
    let (_parent, folder) = folder(1 << 20);
    let path = folder.put(KEY, b"code").unwrap();
    let whole = fs::read(&path).unwrap();
    for at in 0..whole.len() {
        let mut altered = whole.clone();
        altered[at] ^= 1;
        for damaged in [&whole[..at], &altered] {
            fs::write(&path, damaged).unwrap();
            assert!(folder.get(KEY).is_none());
        }
    }
    fs::rename(folder.put(Digest(3, 4), b"other").unwrap(), &path).unwrap();
    let rebuilt = folder.get_or_build(KEY, || Ok(b"again".to_vec()));
    assert_eq!(rebuilt.unwrap().bytes, b"again");
    assert_eq!(folder.get(KEY).unwrap().bytes, b"again");
}

#[test]
fn what_a_killed_writer_leaves_holds_nobody_up() {
    let (_parent, folder) = folder(1 << 20);
    let path = folder.put(KEY, b"half").unwrap();
    fs::write(path.with_extension("lock"), "").unwrap();
    fs::rename(&path, path.with_extension("partialAbCd")).unwrap();
    let entry = folder.get_or_build(KEY, || Ok(b"code".to_vec())).unwrap();
    assert_eq!(entry.bytes, b"code");
}

#[test]
fn a_folder_that_cannot_be_written_costs_only_the_build() {
    let (parent, folder) = folder(1 << 20);
    fs::remove_dir(parent.path().join("cache")).unwrap();
    let entry = folder.get_or_build(KEY, || Ok(b"code".to_vec())).unwrap();
    assert_eq!((entry.bytes.as_slice(), entry.path), (&b"code"[..], None));
}

#[test]
fn a_failed_build_is_not_stored() {
    let (_parent, folder) = folder(1 << 20);
    let failed = folder.get_or_build(KEY, || Err(Error::new(ErrorKind::Compile, "no")));
    assert_eq!(failed.err().unwrap().kind, ErrorKind::Compile);
    assert_eq!(folder.usage().unwrap().entries, 0);
}

#[test]
fn the_size_is_bounded_and_only_our_files_are_removed() {
    let (parent, folder) = folder(10_000);
    let stranger = parent.path().join("cache/notes.bin");
    fs::write(&stranger, [0; 20_000]).unwrap();
    for number in 0..50 {
        folder.put(Digest(number, 0), &[7; 1000]);
        assert!(folder.usage().unwrap().bytes <= 10_000);
    }
    assert!(folder.usage().unwrap().entries >= 7);
    folder.clear().unwrap();
    assert_eq!(folder.usage().unwrap().bytes, 0);
    assert!(stranger.exists());
}

#[test]
fn what_others_can_write_is_not_trusted() {
    let (parent, folder) = folder(1 << 20);
    let path = folder.put(KEY, b"code").unwrap();
    fs::set_permissions(path, Permissions::from_mode(0o666)).unwrap();
    assert!(folder.get(KEY).is_none());
    fs::set_permissions(parent.path(), Permissions::from_mode(0o777)).unwrap();
    assert!(Folder::private(parent.path(), 1).is_err());
    assert!(Folder::private(&parent.path().join("cache"), 1).is_err());
}

#[test]
fn below_a_folder_that_a_group_can_write_only_the_checked_bytes_are_given() {
    let (parent, folder) = folder(1 << 20);
    folder.put(KEY, b"code");
    assert!(folder.get(KEY).unwrap().path.is_some());
    fs::set_permissions(parent.path(), Permissions::from_mode(0o770)).unwrap();
    let owner = parent.path().metadata().unwrap();
    let has_others = owner.gid() != owner.uid() || owner.uid() == 0;
    let entry = Folder::private(&parent.path().join("cache"), 1 << 20)
        .unwrap()
        .get(KEY)
        .unwrap();
    assert_eq!(entry.bytes, b"code");
    assert_eq!(entry.path.is_none(), has_others);
}

#[test]
fn the_borders_between_parts_count() {
    assert_ne!(digest(&[b"ab", b"c"]), digest(&[b"a", b"bc"]));
}
