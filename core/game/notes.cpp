// The player's own words and pictures, which are outside undo.

#include "core/base/limits.h"
#include "core/game/game.h"

namespace periplus {

void Game::addNote(const std::string& text, const Subject& subject, const std::string& name) {
    putNote({.subject = subject, .subjectName = name, .text = text});
}

void Game::putNote(Note note, std::span<const Photograph> added) {
    if (!isUtf8(note.text)) refuse("The note is not UTF-8 text.");
    if (note.text.size() > limits::noteBytes)
        refuse("A note can hold at most {} KB of text.", limits::noteBytes >> 10U);
    const bool blank = note.text.find_first_not_of(" \t\r\n") == std::string::npos;
    if (blank && added.empty() && note.photographs.empty()) refuse("The note is empty.");
    // A season that a half-played turn has reached is not in the file yet. The note has its date,
    // and hangs on the season before.
    if (note.subject.table.empty() || note.subject == Subject::of(state().now().id))
        note.subject = Subject::of(now_.state.now().id);
    if (!note.term.id) note.term = state().now();
    store_->write([&] { store_->putNote(note, added); });
}

} // namespace periplus
