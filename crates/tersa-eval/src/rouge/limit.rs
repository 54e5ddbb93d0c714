//! Cutting a text to a length, in the script's way.

/// How much of a text is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The script's `-l`: words that whitespace separates. Space that opens a sentence counts as one.
    Words(usize),
    /// The script's `-b`: bytes, without the line breaks between sentences.
    Bytes(usize),
}

impl Limit {
    /// The sentences up to the limit, the last of them cut short.
    pub(super) fn cut<'a>(
        self,
        sentences: impl Iterator<Item = &'a [u8]>,
    ) -> impl Iterator<Item = &'a [u8]> {
        let (Self::Words(limit) | Self::Bytes(limit)) = self;
        sentences.scan(limit, move |left, sentence| {
            if *left == 0 {
                return None;
            }
            let (end, used) = match self {
                Self::Words(_) => word_ends(sentence).zip(1..=*left).last().unwrap_or_default(),
                Self::Bytes(_) => (sentence.len().min(*left), sentence.len().min(*left)),
            };
            *left -= used;
            Some(&sentence[..end])
        })
    }
}

/// The sentences that ROUGE-L and ROUGE-W align under a limit in bytes. The script does not add up
/// their lengths, so it stops only at the first sentence that reaches the limit by itself.
pub(super) fn cut_for_alignment<'a>(
    limit: usize,
    sentences: impl Iterator<Item = &'a [u8]>,
) -> impl Iterator<Item = &'a [u8]> {
    sentences.scan(false, move |reached, sentence| {
        let done = std::mem::replace(reached, sentence.len() >= limit);
        (!done).then(|| &sentence[..sentence.len().min(limit)])
    })
}

/// Whether Perl's `\s` matches the byte.
pub(crate) fn is_space(byte: &u8) -> bool {
    byte.is_ascii_whitespace() || *byte == 0x0b
}

fn word_ends(sentence: &[u8]) -> impl Iterator<Item = usize> {
    let indented = sentence.first().is_some_and(is_space) && !sentence.iter().all(is_space);
    let ends = (1..=sentence.len())
        .filter(|&end| !is_space(&sentence[end - 1]) && sentence.get(end).is_none_or(is_space));
    indented.then_some(0).into_iter().chain(ends)
}
