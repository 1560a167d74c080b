#pragma once

#include "core/base/id.h"
#include "core/base/refusal.h"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace periplus {

/// The rows of one kind that are in play, in order of id. A row that ends waits in `ended` until
/// the step is stored, and then leaves memory. `add` and `retire` invalidate references to rows.
template <class Row>
class Table {
public:
    Table() = default;
    Table(std::vector<Row> rows, int lastId) : rows_(std::move(rows)), lastId_(lastId) {}

    auto begin() const { return rows_.begin(); }
    auto end() const { return rows_.end(); }
    auto begin() { return rows_.begin(); }
    auto end() { return rows_.end(); }
    int size() const { return static_cast<int>(rows_.size()); }
    const std::vector<Row>& ended() const { return ended_; }

    const Row* find(Id<Row> id) const {
        const auto row = std::ranges::lower_bound(rows_, id, {}, &Row::id);
        return row != rows_.end() && row->id == id ? &*row : nullptr;
    }

    const Row& operator[](Id<Row> id) const {
        if (const Row* row = find(id)) return *row;
        refuse("There is no {} {} in play.", Row::table, id.value);
    }
    Row& operator[](Id<Row> id) { return const_cast<Row&>(std::as_const(*this)[id]); }

    /// Finds a row that ended in this step, too.
    const Row& recall(Id<Row> id) const {
        if (const Row* row = find(id)) return *row;
        const auto row = std::ranges::find(ended_, id, &Row::id);
        return row != ended_.end() ? *row : (*this)[id];
    }

    /// The ids of the rows that pass, for a loop that adds or retires rows.
    template <class Test>
    std::vector<Id<Row>> select(Test passes) const {
        std::vector<Id<Row>> ids;
        for (const Row& row : rows_)
            if (passes(row)) ids.push_back(row.id);
        return ids;
    }

    /// Gives the row the next id, unless it brings its own.
    Row& add(Row row) {
        if (!row.id) row.id = {lastId_ + 1};
        lastId_ = std::max(lastId_, row.id.value);
        const auto place = std::ranges::lower_bound(rows_, row.id, {}, &Row::id);
        return *rows_.insert(place, std::move(row));
    }

    void retire(std::span<const Id<Row>> ids) {
        std::vector<Id<Row>> sorted(ids.begin(), ids.end());
        std::ranges::sort(sorted);
        for (const Id<Row> id : sorted) ended_.push_back((*this)[id]);
        std::erase_if(rows_,
                      [&](const Row& row) { return std::ranges::binary_search(sorted, row.id); });
    }
    void retire(Id<Row> id) { retire(std::span(&id, 1)); }

    /// Adds a row that is only a record, and never in play.
    void archive(Row row) {
        row.id = {++lastId_};
        ended_.push_back(std::move(row));
    }

    void forgetEnded() { ended_.clear(); }

    bool operator==(const Table&) const = default;

private:
    std::vector<Row> rows_;
    std::vector<Row> ended_;
    int lastId_ = 0;
};

} // namespace periplus
