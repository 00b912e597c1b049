//! The text of a large grid as saves and links hold it: `~`, and then its zlib stream in base64.

use std::borrow::Cow;

use base64::engine::GeneralPurpose;
use base64::prelude::{BASE64_STANDARD_NO_PAD, BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::DataFormat;
use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output,
};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use solver::NotCanonical;

const MARK: char = '~';
/// A shorter text is left legible, since packing would save little.
const SHORTEST: usize = 600;
/// Several times the text of the largest grid.
const LONGEST: usize = 100_000;

pub(super) struct Packing(GeneralPurpose);

impl Packing {
    pub(super) const IN_SAVES: Self = Self(BASE64_STANDARD_NO_PAD);
    /// A link would spell `+` and `/` with three characters each.
    pub(super) const IN_LINKS: Self = Self(BASE64_URL_SAFE_NO_PAD);

    pub(super) fn pack_if_long(&self, text: String) -> String {
        if text.len() < SHORTEST {
            text
        } else {
            self.pack(&text)
        }
    }

    pub(super) fn pack(&self, text: &str) -> String {
        // A grid looks random but for its runs of empty cells, so other repeats aren't worth seeking.
        let strategy = CompressionStrategy::RLE;
        let mut compressor = CompressorOxide::with_params(DataFormat::Zlib, 6, strategy, 15);
        let mut bytes = Vec::new();
        compress_to_output(
            &mut compressor,
            text.as_bytes(),
            TDEFLFlush::Finish,
            |part| {
                bytes.extend_from_slice(part);
                true
            },
        );
        format!("{MARK}{}", self.0.encode(bytes))
    }

    /// Text that is not packed is given back as it is.
    pub(super) fn unpack<'a>(&self, text: &'a str) -> Result<Cow<'a, str>, NotCanonical> {
        let Some(packed) = text.strip_prefix(MARK) else {
            return Ok(text.into());
        };
        let bytes = self.0.decode(packed).map_err(|_| NotCanonical)?;
        let bytes = decompress_to_vec_zlib_with_limit(&bytes, LONGEST).map_err(|_| NotCanonical)?;
        Ok(String::from_utf8(bytes).map_err(|_| NotCanonical)?.into())
    }
}
