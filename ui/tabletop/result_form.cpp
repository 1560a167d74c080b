#include "ui/tabletop/result_form.h"

#include "core/campaign/handoff.h"
#include "core/game/table_play.h"
#include "ui/diary/photograph_strip.h"
#include "ui/forms/form.h"
#include "ui/tabletop/loss_sheet.h"

#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStackedWidget>

namespace periplus::ui {
namespace {

Note reportOf(const Game& game, const TableGame& table) {
    for (const Note& note : game.notes())
        if (note.id == table.report) return note;
    return {};
}

/// Closing it keeps what was written, for another day. Only Cancel forgets it.
class ResultForm : public QDialog {
public:
    ResultForm(Session& session, QWidget* parent)
        : QDialog(parent->window()), session_(session), table_(tableGameOf(session.game())),
          scale_(scaleOf(session.game(), table_)), report_(reportOf(session.game(), table_)),
          text_(new QPlainTextEdit(qs(report_.text))),
          photographs_(new PhotographStrip(session, report_.photographs)), effects_(label("")),
          problem_(label("", Text::Problem)),
          confirm_(withRole(button(tr("Enter the result"), "confirm", [this] { finish(true); }),
                            "main")) {
        setObjectName("resultForm");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(qs(scale_.encounter().name));
        setAcceptDrops(true);
        text_->setObjectName("report");
        text_->setPlaceholderText(
            tr("Your report, for the diary. Photographs can be dropped here."));
        text_->setAccessibleName(tr("Your report"));
        text_->setFont(serif(17));
        text_->setTabChangesFocus(true);
        text_->setAcceptDrops(false);
        effects_->setObjectName("effects");
        connect(&session, &Session::failed, problem_, &QLabel::setText);
        connect(photographs_, &PhotographStrip::failed, this, [this](const QString& cause) {
            problem_->setText(cause);
            finishing_.reset();
        });
        connect(photographs_, &PhotographStrip::settled, this, [this] {
            if (finishing_) finish(*finishing_);
        });

        auto* outcome = new Card("In the campaign");
        outcome->add(effects_);
        outcome->add(problem_);
        outcome->layout()->addItem(
            new QSpacerItem(0, 0, QSizePolicy::Minimum, QSizePolicy::Expanding));
        auto* grid = new QGridLayout(this);
        grid->addWidget(makeVerdict(), 0, 0, 1, 2);
        for (const int side : {0, 1}) {
            grid->addWidget(makeSide(side), 1, side);
            grid->setColumnStretch(side, 1);
        }
        grid->setRowStretch(1, 1);
        grid->addWidget(text_, 2, 0);
        grid->addWidget(outcome, 2, 1);
        text_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        grid->setRowMinimumHeight(2, 150);
        grid->addWidget(photographs_, 3, 0, 1, 2);
        grid->addLayout(
            row({photographs_->makeAddButton(), photographs_->makeDropButton(), nullptr,
                 button(tr("Cancel"), "cancel", [this] { QDialog::done(Rejected); }),
                 button(tr("Keep for later"), "later", [this] { finish(false); }), confirm_}),
            4, 0, 1, 2);
        for (QPushButton* each : findChildren<QPushButton*>()) each->setAutoDefault(false);
        opened_ = table_;
        review();
        resize(900, 660);
    }

    void done(int) override {
        if (table_ == opened_ && !hasNewReport() && !photographs_->isReading())
            return QDialog::done(Rejected);
        finish(false);
    }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override {
        event->setAccepted(event->mimeData()->hasUrls());
    }
    void dropEvent(QDropEvent* event) override { photographs_->add(*event->mimeData()); }

private:
    QWidget* makeVerdict() {
        const auto& sides = scale_.encounter().sides;
        auto* fields = new Fields;
        const auto verdict = fields->choice(
            tr("Result"),
            Choices<std::optional<Verdict>>{{"Not settled yet", {}},
                                            {sides[0].name + " wins", Verdict::First},
                                            {sides[1].name + " wins", Verdict::Second},
                                            {"A draw", Verdict::Draw},
                                            {"A delay: no battle", Verdict::Delay}},
            table_.verdict);
        const auto inTotals = fields->choice(
            tr("Losses"),
            Choices<bool>{{"One by one", false}, {"In totals, and let lots decide", true}},
            table_.inTotals);
        connect(fields, &Fields::edited, this, [=, this] {
            table_.verdict = verdict();
            table_.inTotals = inTotals();
            review();
        });
        return fields;
    }

    QWidget* makeSide(int side) {
        const Encounter::Side& own = scale_.encounter().sides[side];
        auto* card = new Card(own.name);
        sheets_[side] = card->add(new QStackedWidget);
        for (const auto make : {modelsSheet, totalsSheet})
            sheets_[side]->addWidget(make(scale_, side, table_, [this] { review(); }));
        if (!own.leader) return card;
        auto* fields = card->add(new Fields);
        const auto fate =
            fields->choice(qs(own.leader->name),
                           Choices<std::optional<AdmiralFate>>{{"As the rules decide", {}},
                                                               {"Survived", AdmiralFate::Survived},
                                                               {"Killed", AdmiralFate::Killed},
                                                               {"Captured", AdmiralFate::Captured}},
                           table_.side(side).leader);
        connect(fields, &Fields::edited, this, [=, this] {
            table_.side(side).leader = fate();
            review();
        });
        return card;
    }

    void review() {
        for (QStackedWidget* sheet : sheets_) sheet->setCurrentIndex(int{table_.inTotals});
        problem_->clear();
        effects_->clear();
        try {
            const action::Resolve result = resolutionOf(scale_.full(), resultOf(scale_, table_));
            if (const auto reason = session_.game().whyNot(result)) throw Refusal(*reason);
            QStringList lines;
            for (const std::string& line : effectsOf(session_.game(), result)) lines << qs(line);
            effects_->setText(lines.isEmpty() ? tr("Nothing changes.") : lines.join(' '));
        } catch (const Refusal& refusal) {
            problem_->setText(refusal.what());
        }
        confirm_->setEnabled(problem_->text().isEmpty());
    }

    std::string text() const { return text_->toPlainText().trimmed().toStdString(); }
    bool hasNewReport() const {
        return text() != report_.text || photographs_->stored() != report_.photographs ||
               !photographs_->added().empty();
    }

    // It is not tried again behind the player's back, since the form stays open if it fails.
    void finish(bool entering) {
        finishing_ = entering;
        if (photographs_->isReading()) return;
        finishing_.reset();
        Game::Report report{report_, photographs_->added()};
        report.note.text = text();
        report.note.photographs = photographs_->stored();
        const bool kept = session_.changeOnce([&](Game& game) {
            if (entering)
                game.enterTableGame(table_, report);
            else
                game.keepTableGame(table_, report);
        });
        if (kept) QDialog::done(Accepted);
    }

    Session& session_;
    TableGame table_;
    TableGame opened_;
    Scale scale_;
    Note report_;
    QPlainTextEdit* text_;
    PhotographStrip* photographs_;
    QLabel* effects_;
    QLabel* problem_;
    QPushButton* confirm_;
    std::array<QStackedWidget*, 2> sheets_{};
    std::optional<bool> finishing_; ///< as soon as the photographs are read
};

} // namespace

void askTableResult(Session& session, QWidget* parent) {
    session.attempt([&] { (new ResultForm(session, parent))->open(); });
}

} // namespace periplus::ui
