#pragma once

namespace life {

/// From 0 to 1: how likely a run of this length is to suit an engine that remembers, which needs
/// some hundreds of generations to learn from, and many more to gain by them.
double long_run_weight(double generations);

/// The time, in seconds, that may go into trying the engines that are not in use.
///
/// It grows by a small share of the time that the engine in use runs. The slower the last trial
/// was, the smaller the share.
class TrialBudget {
public:
    /// The time since the world was loaded, trials included.
    double elapsed() const { return elapsed_; }
    /// Negative once trials have used extra_for().
    double available() const { return available_; }
    /// Time beyond available() for an engine that remembers. It starts slowly but can end thousands
    /// of times faster, so its trials may also take a part of the time that the run has left.
    /// That is `seconds` on the engine in use. `dense` says that the pattern is like a dense soup.
    double extra_for(double generations_left, double seconds, bool dense) const;
    /// How long such an engine gets to learn in its next trial.
    double learning_time() const { return learning_time_; }

    /// Counts time spent on the engine in use. `weight`, from 0 to 1, scales what the budget gains.
    void count_run(double seconds, double weight);
    void count_trial(double seconds);
    void add(double seconds) { available_ += seconds; }
    void clear() { available_ = 0; }

    /// `relative_speed` is the other engine's, as a fraction of that of the engine in use.
    void set_share_by(double relative_speed);
    void count_failed_trial(double relative_speed);

private:
    double elapsed_ = 0;
    double available_ = 0;
    double share_ = 0.06;
    double learning_time_ = 0.1;
};

} // namespace life
