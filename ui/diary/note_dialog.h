#pragma once

#include "ui/common/session.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPlainTextEdit;

namespace periplus::ui {

/// Writes or changes a note, with its photographs. Closing it keeps what was written.
class NoteDialog : public QDialog {
public:
    /// A note with no id is new. The dialog deletes itself when it closes.
    NoteDialog(Session& session, Note note, QWidget* parent);

    /// They are read on another thread.
    void addPhotographs(const QStringList& paths);
    void done(int result) override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeButtons();
    void showPhotographs();
    void dropPhotograph();
    bool keep();

    Session& session_;
    Note note_;
    std::vector<Photograph> added_;
    QPlainTextEdit* text_;
    QListWidget* photographs_;
    QLabel* problem_;
    int reading_ = 0;
    bool edited_ = false;
    bool closing_ = false; ///< as soon as the photographs are read
};

} // namespace periplus::ui
