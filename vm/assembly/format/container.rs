//! The PE file around the metadata: its sections, and the CLI header (ECMA-335 II.25).

use object::pe::{self, ImageCor20Header, ImageDataDirectory, ImageDosHeader};
use object::read::pe::{ImageNtHeaders, optional_header_magic};
use object::{LittleEndian, pod};

use super::file::{Reading, Slice};
use crate::metadata::Damage;

/// Compilers fit all the headers in a tenth of this.
const HEADERS_SIZE: usize = 16 << 10;

/// Why a file is not read as an assembly.
#[derive(Debug)]
pub enum Refusal {
    /// It is a PE file with no CLI header.
    Native,
    Damaged(Damage),
}

impl From<Damage> for Refusal {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}

pub struct Container {
    sections: Sections,
    header: ImageCor20Header,
    debug_directory: Option<ImageDataDirectory>,
}

struct Sections(Vec<Section>);

struct Section {
    /// Where it lies in memory, relative to the image's start.
    address: u32,
    /// The memory that it takes. Whatever the file lacks of that is zero.
    size: u32,
    bytes: Slice,
}

/// What cilvm needs of the headers, which differ between 32 and 64 bits.
struct Headers {
    sections: Vec<pe::ImageSectionHeader>,
    cli_header: Option<ImageDataDirectory>,
    debug_directory: Option<ImageDataDirectory>,
}

impl Container {
    pub fn open(file: &Slice) -> Result<Self, Refusal> {
        let start = file.read_up_to("the PE header", 0, HEADERS_SIZE)?;
        let headers = Headers::parse(&start)
            .map_err(|error| Damage::new(format!("its PE header is wrong ({error})")))?;
        let Some(cli_header) = headers.cli_header else {
            return Err(Refusal::Native);
        };
        let sections = Sections::of(file, &headers.sections)?;
        let name = "the CLI header";
        let place = sections.at(name, cli_header.virtual_address.get(LittleEndian))?;
        let bytes = place.read(name, 0, size_of::<ImageCor20Header>())?;
        let (&header, _) = pod::from_bytes(&bytes)
            .map_err(|()| Damage::new("the CLI header is not aligned".to_owned()))?;
        Ok(Self {
            sections,
            header,
            debug_directory: headers.debug_directory,
        })
    }

    pub fn metadata(&self) -> Reading<Slice> {
        self.directory("the metadata", self.header.meta_data)
    }

    /// Whether it has machine code beside its IL, as the framework's assemblies do.
    pub fn is_ready_to_run(&self) -> bool {
        self.header.managed_native_header.size.get(LittleEndian) != 0
    }

    /// Where the embedded resources lie.
    pub fn resources(&self) -> Reading<Slice> {
        self.directory("the resources", self.header.resources)
    }

    /// The entries that say which PDB belongs to the file.
    pub fn debug_directory(&self) -> Reading<Option<Slice>> {
        self.debug_directory
            .map(|place| self.directory("the debug directory", place))
            .transpose()
    }

    /// The token of a method or of another module. `None` for a library, or if the entry point is
    /// native code.
    pub fn entry_point(&self) -> Option<u32> {
        let token = self.header.entry_point_token_or_rva.get(LittleEndian);
        let flags = self.header.flags.get(LittleEndian);
        let is_native = flags.contains(pe::COMIMAGE_FLAGS_NATIVE_ENTRYPOINT);
        (token != 0 && !is_native).then_some(token)
    }

    /// The file's bytes from an address in the image to the end of its section.
    pub fn at(&self, what: &'static str, address: u32) -> Reading<Slice> {
        self.sections.at(what, address)
    }

    /// The image's memory from an address on: `size` bytes, or fewer if the section ends first.
    pub fn memory_at(&self, what: &'static str, address: u32, size: u32) -> Reading<Vec<u8>> {
        let section = self.sections.around(what, address)?;
        let start = address - section.address;
        let size = size.min(section.size - start) as usize;
        let in_file = section.bytes.length().saturating_sub(start as usize);
        let mut bytes = Vec::new();
        if in_file > 0 {
            let stored = section
                .bytes
                .read(what, start as usize, size.min(in_file))?;
            bytes = stored.into_owned();
        }
        bytes.resize(size, 0);
        Ok(bytes)
    }

    fn directory(&self, name: &'static str, directory: ImageDataDirectory) -> Reading<Slice> {
        let (address, size) = directory.address_range();
        let rest = self.at("the rest of its section", address);
        let rest = rest.map_err(|_| outside_sections(name, address))?;
        rest.part(name, 0, size as usize)
    }
}

impl Headers {
    fn parse(bytes: &[u8]) -> object::Result<Self> {
        if optional_header_magic(bytes)? == pe::IMAGE_NT_OPTIONAL_HDR64_MAGIC {
            Self::parse_as::<pe::ImageNtHeaders64>(bytes)
        } else {
            Self::parse_as::<pe::ImageNtHeaders32>(bytes)
        }
    }

    fn parse_as<Nt: ImageNtHeaders>(bytes: &[u8]) -> object::Result<Self> {
        let mut offset = ImageDosHeader::parse(bytes)?.nt_headers_offset().into();
        let (headers, directories) = Nt::parse(bytes, &mut offset)?;
        let sections = headers.sections(bytes, offset)?;
        Ok(Self {
            sections: sections.iter().copied().collect(),
            cli_header: directories
                .get(pe::IMAGE_DIRECTORY_ENTRY_COM_DESCRIPTOR)
                .copied(),
            debug_directory: directories.get(pe::IMAGE_DIRECTORY_ENTRY_DEBUG).copied(),
        })
    }
}

impl Sections {
    /// A file that is cut short is found out here, whichever of its parts is missing.
    fn of(file: &Slice, headers: &[pe::ImageSectionHeader]) -> Reading<Self> {
        let mut sections = Vec::new();
        for header in headers {
            let (address, size) = header.pe_address_range();
            let (start, length) = header.pe_file_range();
            let bytes = file.part("a section", start as usize, length as usize);
            sections.push(Section {
                address,
                size,
                bytes: bytes.map_err(|damage| damage.within("it is cut short"))?,
            });
        }
        Ok(Self(sections))
    }

    fn around(&self, what: &str, address: u32) -> Reading<&Section> {
        let holds = |section: &&Section| {
            address >= section.address && address - section.address < section.size
        };
        let found = self.0.iter().find(holds);
        found.ok_or_else(|| outside_sections(what, address))
    }

    fn at(&self, what: &'static str, address: u32) -> Reading<Slice> {
        let section = self.around(what, address)?;
        let start = (address - section.address) as usize;
        let length = section.bytes.length().saturating_sub(start);
        section.bytes.part("the rest of its section", start, length)
    }
}

fn outside_sections(what: &str, address: u32) -> Damage {
    Damage::new(format!(
        "{what} would be at address 0x{address:x}, which is in no section"
    ))
}
