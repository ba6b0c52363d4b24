use super::*;
use hipparcos_mutation::{Grain, fuzz};

fn sample() -> Vec<u8> {
    let mut writer = Writer::new(22);
    for name in ["second", "first"] {
        let kernel = Kernel {
            name: name.into(),
            ..Kernel::default()
        };
        writer.add_kernel(kernel, name.as_bytes(), &[]);
    }
    writer.set_data(
        DataSegment {
            bytes: 4,
            ..DataSegment::default()
        },
        &[0, 7, 0, 0],
    );
    writer.finish()
}

fn read_all(bytes: Vec<u8>) -> Result<Vec<u8>> {
    let container = Container::open(bytes)?;
    let mut all = container.initial_data()?.to_vec();
    for name in container.kernel_names() {
        all.extend(container.read(&container.kernel(name)?.unwrap().portable)?);
    }
    Ok(all)
}

#[test]
fn what_is_written_is_read() {
    assert_eq!(read_all(sample()).unwrap(), b"\0\x07firstsecond");
    let container = Container::open(sample()).unwrap();
    assert_eq!(container.llvm_major(), 22);
    assert_eq!(container.kernel("third"), Ok(None));
}

#[test]
fn no_damage_changes_what_is_read() {
    let (whole, content) = (sample(), read_all(sample()).unwrap());
    for at in 0..whole.len() {
        assert!(read_all(whole[..at].to_vec()).is_err());
        let mut altered = whole.clone();
        altered[at] ^= 0x81;
        assert!(read_all(altered).ok().is_none_or(|read| read == content));
    }
}

#[test]
fn a_newer_format_is_named() {
    let mut bytes = sample();
    bytes[8] += 1;
    assert_eq!(read_all(bytes), Err(FormatError::TooNew(VERSION + 1)));
}

/// The tables of format 1, which every later release must read.
const KERNEL: &str = r#"{"kernel":{"name":"k","parameters":[{"offset":0,"size":8},{"offset":8,"size":4}],
"slots":[{"offset":0,"size":8,"kind":"Pointer"},{"offset":8,"size":4,"kind":"Integer"}],"argument_bytes":12,
"static_shared_bytes":64,"max_threads":256,"needs":{"data":true},"region":{"mode":"Generic"}},
"portable":{"offset":48,"length":0,"digest":[1,2]},"spirv":[[{"entry":"k","shared_bytes_per_thread":8,
"parameters":[{"Pointer":{"offset":0}},{"Value":{"offset":8,"size":4}},"Data"]},{"offset":48,"length":4,"digest":[1,2]}]]}"#;
const INDEX: &str = r#"{"data":{"bytes":32,"alignment":8,"relocations":[{"offset":8,"target":0,"addend":-1}],
"variables":[{"name":"a","offset":0,"size":8,"storage":"Constant"},
{"name":"b","offset":16,"size":4,"storage":{"Managed":{"pointer_offset":24}}}]},
"attachments":[["names",{"offset":48,"length":0,"digest":[1,2]}]]}"#;

/// Reads a kernel's record from a container whose checksums are right.
fn open_kernel(record: &[u8]) -> Result<(Container, KernelCode)> {
    let mut writer = Writer::new(22);
    let blob = writer.add(record);
    writer.index.kernels.push(("k".into(), blob));
    let container = Container::open(writer.finish())?;
    let code = container.kernel("k")?.expect("a listed kernel is found");
    Ok((container, code))
}

fn open_index(index: &[u8]) -> Result<Container> {
    Container::open(seal(Writer::new(22).bytes, index))
}

#[test]
fn the_tables_of_the_first_format_keep_their_meaning() {
    let (_, code) = open_kernel(KERNEL.as_bytes()).unwrap();
    let kernel = &code.kernel;
    assert_eq!((kernel.parameters.len(), kernel.slots.len()), (2, 2));
    assert_eq!(
        (kernel.static_shared_bytes, kernel.max_threads),
        (64, Some(256))
    );
    assert!(kernel.needs.data && kernel.region.is_some());
    assert_eq!(code.spirv[0].0.local_bytes(32, 1), 257);
    let container = open_index(INDEX.as_bytes()).unwrap();
    assert_eq!(container.data().variables[1].offset, 16);
    assert_eq!(container.data().relocations[0].addend, -1);
}

#[test]
fn fuzz_kernel_tables() {
    fuzz(Grain::Text, &[KERNEL], 3000, |record| {
        let Ok((container, code)) = open_kernel(record) else {
            return false;
        };
        let arguments = vec![0_u8; code.kernel.argument_bytes as usize];
        for slot in &code.kernel.slots {
            let value = &arguments[slot.offset as usize..][..slot.size as usize];
            assert!(value.len() <= 8 || slot.kind == crate::SlotKind::Bytes);
        }
        for (form, blob) in &code.spirv {
            assert!(form.local_bytes(1024, 0) > 0 && container.read(blob).is_err());
        }
        true
    });
}

#[test]
fn fuzz_indices() {
    fuzz(Grain::Text, &[INDEX], 3000, |index| {
        let Ok(container) = open_index(index) else {
            return false;
        };
        let data = container.data();
        assert!(
            data.variables
                .iter()
                .all(|one| one.offset + one.size <= data.bytes)
        );
        assert!(!matches!(container.attachment("names"), Ok(Some(_))));
        true
    });
}

#[test]
fn fuzz_whole_containers() {
    let content = read_all(sample()).unwrap();
    fuzz(Grain::Words, &[sample()], 1000, |bytes| {
        let read = read_all(bytes.to_vec());
        read.inspect(|read| assert_eq!(*read, content)).is_ok()
    });
}

#[test]
fn tables_that_would_mislead_a_back_end_are_refused() {
    for (right, wrong) in [
        (KERNEL, "null"),
        (r#""argument_bytes":12"#, r#""argument_bytes":11"#),
        (r#""argument_bytes":12"#, r#""argument_bytes":4294967295"#),
        (r#""size":8,"kind""#, r#""size":12,"kind""#),
        (r#""Pointer":{"offset":0}"#, r#""Pointer":{"offset":8}"#),
        (r#"thread":8"#, r#"thread":4294967295"#),
    ] {
        let opened = open_kernel(KERNEL.replace(right, wrong).as_bytes());
        assert!(matches!(opened, Err(FormatError::Damaged(_))), "{wrong}");
    }
    assert!(open_index(INDEX.replace(":32", ":31").as_bytes()).is_err());
    assert!(open_index("[".repeat(100_000).as_bytes()).is_err());
}

#[test]
fn a_length_past_the_limit_is_refused_from_the_header() {
    let mut header = sample()[..HEADER_BYTES].to_vec();
    header[21] = 1;
    assert!(Container::length(&header).is_err());
}
