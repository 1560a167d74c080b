#pragma once

#include "ui/common/session.h"
#include "ui/diary/photograph_strip.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;

namespace periplus::ui {

/// Writes or changes a note, with its photographs. Closing it keeps what was written.
class NoteDialog : public QDialog {
public:
    /// A note with no id is new. The dialog deletes itself when it closes.
    NoteDialog(Session& session, Note note, QWidget* parent);

    void done(int result) override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeButtons();
    bool keep();

    Session& session_;
    Note note_;
    QPlainTextEdit* text_;
    PhotographStrip* photographs_;
    QLabel* problem_;
    bool edited_ = false;
    bool closing_ = false; ///< as soon as the photographs are read
};

} // namespace periplus::ui
