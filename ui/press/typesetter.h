#pragma once

#include "core/chronicle/diary.h"

#include <QColor>
#include <QTextCursor>
#include <QUrl>

#include <functional>

namespace periplus::ui {

/// Writes a diary's blocks into a document, for the window and for the PDF.
class Typesetter {
public:
    struct Style {
        int size = 19; ///< of the text, in pixels
        QColor text;
        QColor muted;
        QColor accent;
        QColor own; ///< of the player's words
        QColor ownGround;
        bool handles = false; ///< whether each block that can be changed has a link for it
    };

    Typesetter(QTextDocument* document, Style style);

    void addTitle(const Diary& diary);
    /// A figure is drawn at `size`, from the resource `figureUrl(number)`.
    void add(const Diary::Block& block, int number, QSizeF size = {});

    static QUrl figureUrl(int number) { return QString("figure:%1").arg(number); }
    static QString anchorOf(int number) { return QString("block-%1").arg(number); }
    /// The number of the block that a figure or a handle belongs to, or -1.
    static int blockOf(const QUrl& url);

private:
    void open(double above, Qt::Alignment alignment = Qt::AlignLeft);
    void write(std::string_view text, const QFont& font, const QColor& colour);
    void addHandle(int number, const QString& text);
    void addParagraph(const Diary::Block& block, int number);
    void addRemark(const Diary::Block& block, int number);
    QFont font(double scale, bool italic = false) const;

    QTextCursor cursor_;
    Style style_;
    bool blockIsFree_ = true;
    QString anchor_; ///< for the next text
};

} // namespace periplus::ui
