# Each message says the cause, then the remedy.

problem-in-file = { $file }: { $cause }
problem-at-line = { $file }, line { $line }: { $cause }

## Limits

FileTooLarge = The file is larger than { $detail } MB. Split it into smaller files.
TooManyWords = With these tags, a project holds at most { $detail } words. Spread the texts over several projects.
TooManyTags = A project holds at most { $detail } different tags. Use the other tag column, or merge some tags.
WordTooLong = A word here is longer than { $detail } letters. Put spaces between the words.
NoWords = The file holds no words. Choose a file with some text in it.
AlreadyAdded = This text is already in the project, as { $detail }. It need not be added again.

## Text

UnknownEncoding = “{ $detail }” is not the name of an encoding. Use a name such as utf-8 or windows-1252.
WrongEncoding = The text is not in the { $detail } encoding; it may be in an older code page. Choose its encoding, or save it as UTF-8.
NotText = This is not plain text or CoNLL-U. Save it as plain text (UTF-8) from the program that made it.
OtherFormat = This looks like { $detail }, which Fieldtag does not read. Export the text as plain text or CoNLL-U.
Unspaced = The text has no spaces between its words. Separate the words with spaces first.

## CoNLL-U

ColumnCount = This line has { $detail } tab-separated columns, and CoNLL-U has 10. Give it 10, with _ for an empty one.
EmptyColumn = The { $detail } column is empty. Write _ where there is no value.
BadId = “{ $detail }” is not a word number. Start the line with a number such as 1, a range such as 1-2, or # for a comment.
WordOutOfOrder = The next number should be { $detail }. Number each sentence from 1, with a blank line between sentences.
BadRange = The range { $detail } does not cover the words that follow it. Make it run from the next word to a later word of the sentence.
MisplacedComment = A comment stands inside a sentence. Move it above the sentence, or put a blank line before it.
EmptySentence = These lines are followed by no words. Remove them, or add the sentence.

## Word lists

UnnamedColumns = This table does not look like forms and their lemmas. If it is, name the columns form, lemma and frequency in its first row; save sentences as plain text.
BadFrequency = “{ $detail }” is not a frequency. Write a whole number without separators, or name the columns form, lemma and frequency in the first row.

## Tags

TooFewTags = A tag set needs at least two tags. Type one a line.
TagNameTaken = There is a tag named “{ $detail }” already. Choose another name, or merge the two.

## Learning

NoTags = No word has a tag to learn from. Use a CoNLL-U file with tags in its UPOS or XPOS column.
NoLemmas = No word has a lemma. Use CoNLL-U with a filled LEMMA column, or a table with form and lemma columns.
NotAModel = This is not a Fieldtag model, or it is damaged. Train the model again.
NewerModel = This model has format version { $detail }, from a newer Fieldtag. Update Fieldtag to use it.
ReachNeedsQuick = The cral-reach strategy needs the quick recipe. Choose that recipe, or the cral strategy.
