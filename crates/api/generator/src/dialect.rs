//! The families of names that the library answers to.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dialect {
    Hip,
    Cuda,
    Driver,
    Hiprtc,
    Nvrtc,
}

impl Dialect {
    pub const ALL: [Self; 5] = [
        Self::Hip,
        Self::Cuda,
        Self::Driver,
        Self::Hiprtc,
        Self::Nvrtc,
    ];

    /// The dialect of a call's or a type's name.
    pub fn of(name: &str) -> Self {
        let prefixes = [
            ("hiprtc", Self::Hiprtc),
            ("nvrtc", Self::Nvrtc),
            ("cuda", Self::Cuda),
            ("cu", Self::Driver),
            ("CU", Self::Driver),
        ];
        let name = name.trim_start_matches('_');
        let found = prefixes.iter().find(|(prefix, _)| name.starts_with(prefix));
        found.map_or(Self::Hip, |(_, dialect)| *dialect)
    }

    /// What `@` stands for.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::Driver => "CU",
            other => other.file_stem(),
        }
    }

    pub fn file_stem(self) -> &'static str {
        match self {
            Self::Hip => "hip",
            Self::Cuda => "cuda",
            Self::Driver => "driver",
            Self::Hiprtc => "hiprtc",
            Self::Nvrtc => "nvrtc",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Hip => "HIP",
            Self::Cuda => "CUDA runtime",
            Self::Driver => "CUDA driver",
            Self::Hiprtc => "hipRTC",
            Self::Nvrtc => "NVRTC",
        }
    }

    pub fn status_type(self) -> &'static str {
        match self {
            Self::Hip => "hipError_t",
            Self::Cuda => "cudaError_t",
            Self::Driver => "CUresult",
            Self::Hiprtc => "hiprtcResult",
            Self::Nvrtc => "nvrtcResult",
        }
    }

    /// Ends the symbol of a call whose null stream is the calling thread's own.
    pub fn per_thread_suffix(self) -> &'static str {
        match self {
            Self::Hip => "_spt",
            _ => "_ptsz",
        }
    }
}
