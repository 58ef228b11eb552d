// The shapes that the page's modules share. annotation/review.py makes those that come from the server.

/** @typedef {"first" | "middle" | "given" | "last" | "suffix"} Role */
/** @typedef {"a" | "b" | "neither"} Choice */
/** @typedef {"reading" | "investigator" | "group" | "affiliation" | "role"} Aspect */
/** @typedef {{start: number, end: number}} Span */
/** @typedef {[start: number, end: number]} Ends */

/**
 * @typedef {object} Name One mention of a person. It is never changed in place.
 * @property {number} start
 * @property {number} end
 * @property {[start: number, end: number, role: Role][]} parts
 * @property {boolean} [by_word] Its parts are single words, which the server assembles.
 * @property {number} [confidence]
 * @property {boolean} [accepted]
 * @property {boolean} [investigator]
 * @property {string} [group] The key of the study group in whose list this mention stands.
 * @property {string} [affiliation]
 * @property {string} [role]
 * @property {string} [extra] What the server wants back unchanged.
 * @property {boolean} [suggested] It is the alternative of a doubt about a missed name, and no label yet.
 */

/**
 * @typedef {object} Doubt One quick decision for a person. `Doubt` in document.py explains it.
 * @property {string} key
 * @property {number} start
 * @property {number} end
 * @property {"reading" | "name" | "missed" | "member" | "left-out" | "group" | "affiliation" | "source"} kind
 * @property {string} reason
 * @property {number} probability
 * @property {Name[] | string | null} alternative
 * @property {boolean} of_list It is about the study group's list, even if it touches no member.
 * @property {boolean} of_anyone It matters in a text without a study group too.
 */

/**
 * @typedef {object} Work Everything about a document that can be changed and is saved.
 * @property {Name[]} names Ordered and disjoint.
 * @property {Ends[]} dismissed Where a name was deleted.
 * @property {string[]} settled The keys of the doubts that are decided.
 * @property {Map<string, string>} groups The present name of each study group that was renamed, by its key.
 * @property {(Choice | null)[]} choices One for each dispute.
 * @property {boolean} reviewed
 * @property {boolean} uncertain
 * @property {boolean} notices_read
 * @property {string} comment
 */

/**
 * @typedef {object} Patch The difference between two states of the work, as pairs of before and after.
 * @property {[Name[], Name[]][]} names
 * @property {[Ends[], Ends[]]} [dismissed]
 * @property {[string[], string[]]} [settled]
 * @property {Record<string, [string, string]>} [groups]
 * @property {Record<number, [Choice | null, Choice | null]>} [choices]
 * @property {[boolean, boolean]} [reviewed]
 * @property {[boolean, boolean]} [uncertain]
 * @property {[boolean, boolean]} [notices_read]
 * @property {[string, string]} [comment]
 */

/**
 * @typedef {object} Dispute Two readings of a stretch of text, or two names of a study group.
 * @property {number} start
 * @property {number} end
 * @property {Name[]} a
 * @property {Name[]} b
 * @property {Name[]} neither
 * @property {Aspect[]} aspects What the two disagree about. A choice decides nothing else.
 * @property {Choice | null} choice
 * @property {boolean} conflict They are two tabs' rather than two annotators'.
 * @property {{key: string, a: string, b: string} | null} group
 */

/**
 * @typedef {object} View A document as the server sends it, with offsets in code points.
 * @property {string} key
 * @property {string} id
 * @property {string} digest
 * @property {string} revision
 * @property {Record<string, number>} edits The number of the last edit that each tab has saved.
 * @property {string} text
 * @property {number[]} words Start, end and the index in `kinds` of each word, one after the other.
 * @property {("plain" | "initials" | "suffix" | "particle")[]} kinds
 * @property {[string, string][]} spellings The words that exports spell otherwise, with that spelling.
 * @property {Name[]} names
 * @property {Ends[]} organisations
 * @property {Ends[]} unread What a table's cells hold that was taken for nothing.
 * @property {Dispute[]} disputes
 * @property {{title: string, columns: string[], rows: [number, number, string, string[]][]} | null} table
 * @property {string[]} notices
 * @property {string[]} list_notices Those about the study group's list.
 * @property {Doubt[]} doubts Open and settled.
 * @property {string[]} annotators The names of the two stores that it was merged from.
 * @property {Record<string, string>} groups
 * @property {Ends[]} dismissed
 * @property {string[]} settled
 * @property {boolean} reviewed
 * @property {boolean} uncertain
 * @property {boolean} notices_read
 * @property {string} comment
 */

/**
 * @typedef {object} Summary
 * @property {string} key
 * @property {string} id
 * @property {string} opening
 * @property {number} rows
 * @property {number} names
 * @property {number | null} doubts Null until the document has been searched for them.
 * @property {number} list_doubts
 * @property {number} notices
 * @property {number} disputes
 * @property {boolean} reviewed
 * @property {boolean} uncertain
 */

/** @typedef {{column?: string | string[], header?: boolean, separator?: string, encoding?: string, order?: string}} ReadingOptions */
/** @typedef {{source: string | null, has_original: boolean, options: ReadingOptions, documents: Summary[]}} Upload */

/**
 * @typedef {object} Store
 * @property {string} folder
 * @property {Record<string, string>} formats Each export format's extension.
 * @property {number} max_mb
 * @property {boolean} has_trash
 * @property {Upload[]} uploads
 * @property {{key: string, problem: string}[]} damaged
 */

export {};
