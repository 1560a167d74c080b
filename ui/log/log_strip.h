#pragma once

#include "ui/common/session.h"

#include <QWidget>

class QComboBox;
class QPlainTextEdit;

namespace periplus::ui {

/// Under the map: the last year's events, and a place to write.
class LogStrip : public QWidget {
public:
    explicit LogStrip(Session& session);

    /// Puts whatever is in the box into the diary. Returns false if it is still only in the box.
    bool keepNote();
    void beginNote();

private:
    QWidget* makeNoteBox();
    void offerSubjects();

    Session& session_;
    QPlainTextEdit* note_ = nullptr;
    QComboBox* about_ = nullptr;
    Subject subject_; ///< the selected thing, as the second choice of `about_`
    std::string subjectName_;
};

} // namespace periplus::ui
