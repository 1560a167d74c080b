#include "ui/press/pdf.h"

#include "core/base/algorithm.h"
#include "ui/press/battle_sheet.h"
#include "ui/press/typesetter.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextDocument>

namespace periplus::ui {
namespace {

using Block = Diary::Block;

// Lengths are in 96ths of an inch.
constexpr double gutter = 24;
constexpr double sharpness = 2; ///< pixels of a picture to each of its own
const Typesetter::Style style{15, Qt::black, 0x5c5140, 0x8c2a1d, 0x1c3a50, 0xeef3f6};

/// Some blocks set as one long column, to be cut into lengths.
class Galley : public QTextDocument {
public:
    Galley(const Diary& diary, Plates& plates, std::pair<int, int> blocks, double width)
        : diary_(diary), plates_(plates) {
        setUseDesignMetrics(true);
        setDocumentMargin(0);
        setTextWidth(width);
        Typesetter typesetter(this, style);
        for (int i = blocks.first; i < blocks.second; ++i) {
            const Block& block = diary.blocks[i];
            const QSizeF size = block.kind == Block::Figure ? plates.sizeOf(block.plate) : QSizeF();
            typesetter.add(block, i,
                           size.scaled(size.boundedTo({width, width * 1.1}), Qt::KeepAspectRatio));
        }
        findLines();
    }

    int lines() const { return countOf(lines_); }
    double height(int first, int end) const {
        return end > first ? lines_[end - 1].bottom - lines_[first].top : 0;
    }

    /// The end of the most lines from `first` that fit.
    int endOf(int first, double room) const {
        int end = first;
        for (int next = first + 1; next <= lines() && height(first, next) <= room; ++next)
            if (lines_[next - 1].mayEndColumn) end = next;
        return end;
    }

    /// The least height at which two columns hold all from `first`.
    double balanced(int first) const {
        double room = height(first, lines()) / 2;
        while (endOf(endOf(first, room), room) < lines()) room += 4;
        return room;
    }

    void paint(QPainter& painter, QPointF corner, int first, int end) {
        if (end == first) return;
        const QRectF part(0, lines_[first].top, textWidth(), height(first, end));
        painter.save();
        painter.translate(corner - part.topLeft());
        painter.setClipRect(part.adjusted(-3, 0, 3, 0));
        QAbstractTextDocumentLayout::PaintContext context;
        context.clip = part.adjusted(0, 2, 0, -2);
        documentLayout()->draw(&painter, context);
        painter.restore();
    }

protected:
    QVariant loadResource(int, const QUrl& name) override {
        const int block = Typesetter::blockOf(name);
        return block < 0 ? QImage() : plates_.draw(diary_.blocks.at(block).plate, sharpness);
    }

private:
    struct Line {
        double top = 0;
        double bottom = 0;
        bool mayEndColumn = true;
    };

    // No paragraph leaves one line behind, or sends one ahead, and no picture leaves its caption.
    void findLines() {
        for (QTextBlock block = begin(); block.isValid(); block = block.next()) {
            const double top = documentLayout()->blockBoundingRect(block).top();
            const double padding = QTextCursor(block).currentFrame() == rootFrame() ? 0 : 6;
            const int count = block.text().isEmpty() ? 0 : block.layout()->lineCount();
            for (int i = 0; i < count; ++i) {
                const QRectF line = block.layout()->lineAt(i).rect();
                const bool last = i == count - 1;
                lines_.push_back({top + line.top() - (i == 0 ? padding : 0),
                                  top + line.bottom() + (last ? padding : 0),
                                  last || (i > 0 && i < count - 2)});
            }
        }
    }

    const Diary& diary_;
    Plates& plates_;
    std::vector<Line> lines_;
};

/// Lays the pages out first and paints them afterwards, so that the contents can have their
/// numbers.
class Compositor {
public:
    Compositor(const Diary& diary, Plates& plates, const QRectF& text)
        : diary_(diary), plates_(plates), text_(text), column_((text.width() - gutter) / 2) {
        addFrontMatter();
        for (int i = 0; i < countOf(diary.blocks);) i = addSection(i);
    }

    void paint(QPdfWriter& writer, const Progress& progress) {
        QPainter painter(&writer);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        for (int page = 0; page < countOf(pages_); ++page) {
            progress(page, countOf(pages_));
            if (page > 0) writer.newPage();
            for (const Stroke& stroke : std::exchange(pages_[page], {})) stroke(painter);
            const QRectF foot(text_.left(), text_.bottom() + 18, text_.width(), 18);
            write(painter, foot, Qt::AlignLeft, page == 0 ? Diary::colophon : diary_.title,
                  serif(12, true), style.muted);
            if (page > 0)
                write(painter, foot, Qt::AlignRight, std::to_string(page + 1), serif(13),
                      style.muted);
        }
    }

private:
    using Stroke = std::function<void(QPainter&)>;

    static void write(QPainter& painter, const QRectF& box, int flags, std::string_view text,
                      QFont font, const QColor& colour) {
        font.setHintingPreference(QFont::PreferNoHinting);
        painter.setFont(font);
        painter.setPen(colour);
        const bool wraps = (flags & Qt::TextWordWrap) != 0;
        painter.drawText(box, flags,
                         wraps ? qs(text)
                               : painter.fontMetrics().elidedText(qs(text), Qt::ElideRight,
                                                                  qFloor(box.width())));
    }

    void put(const QRectF& box, int flags, const std::string& text, const QFont& font,
             const QColor& colour) {
        pages_.back().emplace_back(
            [=](QPainter& painter) { write(painter, box, flags, text, font, colour); });
    }

    double room() const { return text_.bottom() - y_; }

    /// The next so much of the page.
    QRectF take(double height) {
        return {text_.left(), std::exchange(y_, y_ + height), text_.width(), height};
    }

    void newPage() {
        pages_.emplace_back();
        y_ = text_.top();
    }

    void addRule() {
        const QRectF box = take(22);
        pages_.back().emplace_back([box](QPainter& painter) {
            painter.fillRect(QRectF(box.left(), box.center().y(), box.width(), 0.7), style.muted);
        });
    }

    void addFrontMatter() {
        newPage();
        put(take(150), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap, diary_.title,
            serif(diary_.title.size() > 60 ? 24 : 50), style.text);
        put(take(50), Qt::AlignHCenter, diary_.subtitle, serif(22, true), style.muted);
        addRule();
        std::vector<int> chapters;
        for (int i = 0; i < countOf(diary_.blocks); ++i)
            if (diary_.blocks[i].kind == Block::Chapter) chapters.push_back(i);
        for (const int chapter : chapters) {
            constexpr double inset = 70;
            if (room() < 24) newPage();
            const QRectF line = take(24).adjusted(inset, 0, -inset, 0);
            const Block& block = diary_.blocks[chapter];
            put(line, Qt::AlignLeft, block.lead, serif(16), style.accent);
            put(line.adjusted(70, 0, -30, 0), Qt::AlignLeft, block.text, serif(16), style.text);
            pages_.back().emplace_back([=, this](QPainter& painter) {
                write(painter, line, Qt::AlignRight, std::to_string(pageOf_.at(chapter)), serif(16),
                      style.muted);
            });
        }
        addRule();
        y_ = text_.bottom();
    }

    bool spansThePage(int number) const {
        const Block& block = diary_.blocks[number];
        return block.kind == Block::Chapter ||
               (block.kind == Block::Figure && block.plate.kind != Plate::Battle &&
                block.plate.kind != Plate::Photograph);
    }

    /// Whatever spans the page, and then the columns under it. Returns the next block.
    int addSection(int first) {
        int columns = first + 1;
        while (columns < countOf(diary_.blocks) && spansThePage(columns) &&
               diary_.blocks[columns].kind == Block::Figure)
            ++columns;
        int end = columns;
        while (end < countOf(diary_.blocks) && !spansThePage(end)) ++end;
        const auto galley =
            std::make_shared<Galley>(diary_, plates_, std::pair(columns, end), column_);
        const double underneath = galley->balanced(0);

        constexpr double heading = 84;
        // A chapter starts a page rather than be cut in two, unless that would leave this one bare.
        const double needed = heading + underneath + (columns > first + 1 ? leastFigure : 0);
        if (room() < std::min(needed, 0.65 * text_.height())) newPage();
        if (y_ > text_.top()) take(22);
        pageOf_[first] = countOf(pages_);
        const Block& chapter = diary_.blocks[first];
        put(take(38), Qt::AlignHCenter, chapter.lead, serif(30), style.text);
        put(take(chapter.text.empty() ? 8 : 32), Qt::AlignHCenter, chapter.text, serif(19, true),
            style.accent);
        for (int figure = first + 1; figure < columns; ++figure)
            addFigure(diary_.blocks[figure], underneath);
        addColumns(galley);
        return end;
    }

    /// A map shrinks somewhat, if that keeps its year to one page.
    void addFigure(const Block& block, double underneath) {
        const double caption = block.text.empty() ? 14 : 30;
        const double most = block.plate.kind == Plate::Map
                                ? std::max(leastFigure, room() - underneath - caption - 1)
                                : text_.height();
        const QSizeF size =
            QSizeF(plates_.sizeOf(block.plate)).scaled(text_.width(), most, Qt::KeepAspectRatio);
        if (room() < size.height() + caption) newPage();
        QRectF box({}, size);
        box.moveCenter(take(size.height()).center());
        pages_.back().emplace_back([this, box, &block](QPainter& painter) {
            painter.drawImage(box, plates_.draw(block.plate, sharpness));
        });
        put(take(caption), Qt::AlignHCenter, block.text, serif(13, true), style.muted);
    }

    void addColumns(const std::shared_ptr<Galley>& galley) {
        for (int first = 0; first < galley->lines();) {
            const double height = std::min(room(), galley->balanced(first));
            const int middle = galley->endOf(first, height);
            const int end = galley->endOf(middle, height);
            const QPointF corner = take(height).topLeft();
            pages_.back().emplace_back([=, this](QPainter& painter) {
                galley->paint(painter, corner, first, middle);
                galley->paint(painter, corner + QPointF(column_ + gutter, 0), middle, end);
            });
            first = end;
            if (first < galley->lines()) newPage();
        }
    }

    static constexpr double leastFigure = 400;

    const Diary& diary_;
    Plates& plates_;
    QRectF text_;
    double column_;
    std::vector<std::vector<Stroke>> pages_;
    std::map<int, int> pageOf_; ///< each chapter, by its block
    double y_ = 0;
};

} // namespace

std::string toPdf(const Diary& diary, Plates& plates, const Progress& progress) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(qs(diary.title));
    writer.setCreator("Periplus");
    writer.setResolution(96);
    writer.setPageSize(pageSizeOf(usualPaper()));
    writer.setPageMargins({});
    Compositor(diary, plates,
               QRectF(0, 0, writer.width(), writer.height()).adjusted(64, 54, -64, -76))
        .paint(writer, progress);
    return buffer.data().toStdString();
}

} // namespace periplus::ui
