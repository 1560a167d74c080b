#include "ui/press/typesetter.h"

#include "core/formats/note_text.h"
#include "ui/paint/ink.h"

#include <QTextDocument>
#include <QTextFrame>

namespace periplus::ui {

using Block = Diary::Block;

Typesetter::Typesetter(QTextDocument* document, Style style) : cursor_(document), style_(style) {
    document->setDefaultFont(font(1));
    document->setIndentWidth(1.2 * style_.size);
    document->setDefaultStyleSheet(
        QString("p, ul, ol, pre, blockquote { margin-top: 2px; margin-bottom: 2px; } pre { "
                "white-space: pre-wrap; } a { color: %1; }")
            .arg(style_.accent.name()));
}

int Typesetter::blockOf(const QUrl& url) {
    return url.scheme() == "figure" || url.scheme() == "handle" ? url.path().toInt() : -1;
}

QFont Typesetter::font(double scale, bool italic) const {
    QFont made = serif(qRound(style_.size * scale), italic);
    made.setHintingPreference(QFont::PreferNoHinting);
    return made;
}

/// `above` is in lines.
void Typesetter::open(double above, Qt::Alignment alignment) {
    QTextBlockFormat block;
    block.setTopMargin(above * style_.size);
    block.setAlignment(alignment);
    block.setLineHeight(0.14 * style_.size, QTextBlockFormat::LineDistanceHeight);
    if (std::exchange(blockIsFree_, false))
        cursor_.setBlockFormat(block);
    else
        cursor_.insertBlock(block, {});
}

void Typesetter::write(std::string_view text, const QFont& font, const QColor& colour) {
    if (text.empty()) return;
    QTextCharFormat letters;
    letters.setFont(font);
    letters.setForeground(colour);
    if (!anchor_.isEmpty()) {
        letters.setAnchor(true);
        letters.setAnchorNames({std::exchange(anchor_, {})});
    }
    cursor_.insertText(qs(text).replace('\n', QChar::LineSeparator), letters);
}

void Typesetter::addHandle(int number, const QString& text) {
    if (!style_.handles) return;
    QTextCharFormat link;
    link.setFont(sans(11));
    link.setForeground(style_.muted);
    cursor_.insertText("  ", link);
    link.setAnchor(true);
    link.setAnchorHref(QString("handle:%1").arg(number));
    link.setAnchorNames({anchorOf(number)});
    cursor_.insertText(text, link);
}

void Typesetter::addTitle(const Diary& diary) {
    open(0, Qt::AlignHCenter);
    write(diary.title, font(1.9), style_.text);
    open(0, Qt::AlignHCenter);
    write(diary.subtitle, font(1, true), style_.muted);
}

void Typesetter::add(const Block& block, int number, QSizeF size) {
    anchor_ = anchorOf(number);
    switch (block.kind) {
    case Block::Chapter:
        open(1.6, Qt::AlignHCenter);
        write(block.lead, font(1.7), style_.text);
        if (!block.text.empty()) write('\n' + block.text, font(1.15, true), style_.muted);
        break;
    case Block::Paragraph: addParagraph(block, number); break;
    case Block::Aside:
        open(0.45);
        write(block.lead.empty() ? block.text : block.lead + ". " + block.text, font(0.86, true),
              style_.muted);
        break;
    case Block::Remark: addRemark(block, number); break;
    case Block::Figure: {
        open(0.6, Qt::AlignHCenter);
        QTextImageFormat image;
        image.setName(figureUrl(number).toString());
        image.setWidth(size.width());
        image.setHeight(size.height());
        cursor_.insertImage(image);
        if (!block.text.empty()) write('\n' + block.text, font(0.86, true), style_.muted);
    }
    }
}

void Typesetter::addParagraph(const Block& block, int number) {
    open(0.45);
    QFont lead = font(1);
    lead.setCapitalization(QFont::SmallCaps);
    if (!block.lead.empty()) write(block.lead + ". ", lead, style_.accent);
    const bool hidden = block.note && block.note->hidden;
    QFont letters = font(1);
    letters.setStrikeOut(hidden);
    write(block.text, letters, hidden ? style_.muted : style_.text);
    if (block.note) addHandle(number, hidden ? QObject::tr("hidden") : QObject::tr("edit"));
}

void Typesetter::addRemark(const Block& block, int number) {
    if (block.lead.empty() && block.text.empty() && !style_.handles) return;
    QTextFrameFormat frame;
    frame.setBackground(style_.ownGround);
    frame.setPadding(0.45 * style_.size);
    frame.setTopMargin(0.5 * style_.size);
    frame.setBottomMargin(0.5 * style_.size);
    QTextFrame* quote = cursor_.insertFrame(frame);
    cursor_.insertHtml(QString("<div style='color: %1'>").arg(style_.own.name()) +
                       qs(noteAsHtml(block.lead, block.text)).trimmed() + "</div>");
    addHandle(number,
              block.note && block.note->removed ? QObject::tr("restore") : QObject::tr("edit"));
    cursor_.setPosition(quote->lastPosition() + 1);
    blockIsFree_ = true;
}

} // namespace periplus::ui
