#pragma once

#include "ui/common/session.h"
#include "ui/press/plates.h"

#include <QTextBrowser>

namespace periplus::ui {

/// A diary or a biography, at a width that is good to read. A picture is drawn when it first comes
/// into sight, and the link after a paragraph or a note changes it.
class DiaryText : public QTextBrowser {
public:
    explicit DiaryText(Session& session);

    /// It stays where it was scrolled to.
    void setDiary(Diary diary);
    /// Scrolls to the first block that passes, or else does nothing and returns false.
    bool turnTo(const std::function<bool(const Diary::Block&)>& passes);

protected:
    QVariant loadResource(int type, const QUrl& name) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void typeset();
    void follow(const QUrl& link);
    void offerChanges(const Note& rewording);

    Session& session_;
    Plates plates_;
    Diary diary_;
    std::vector<QSizeF> sizes_; ///< of each block, if it is a figure
    std::map<int, QImage> pictures_;
    int setFor_ = 0; ///< the width
};

} // namespace periplus::ui
