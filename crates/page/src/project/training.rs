//! Running jobs in a second, disposable worker, so that neither a long step nor a GPU fault touches the questions.

use super::Project;
use crate::browser::worker::{Notice, Worker};
use crate::failure::Failure;
use crate::preferences;
use fieldtag_protocol::{Adopt, Bytes, ChooseDevice, Processor, Progress, TakeJob, Train};
use leptos::{prelude::*, task::spawn_local};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Training {
    #[default]
    Idle,
    /// With the share that is done.
    Running(f32),
    Stopped,
    Failed(Failure),
}

impl Project {
    pub(super) async fn train_if_due(self) -> Result<(), Failure> {
        match self.call(TakeJob {}).await? {
            Some(job) => {
                self.job.set_value(Some(job));
                self.start_training();
            }
            _ if self.job.read_value().is_none() => self.training.set(Training::Idle),
            _ => {}
        }
        Ok(())
    }

    /// Runs the job at hand from its start.
    pub fn start_training(self) {
        self.start_training_on(preferences::processor());
    }

    fn start_training_on(self, wanted: Option<Processor>) {
        let Some(job) = self.job.get_value() else { return };
        self.training.set(Training::Running(0.0));
        let is_new = self.trainer.read_value().as_ref().is_none_or(Worker::has_ended);
        let trainer = self.trainer.get_value().filter(|_| !is_new).unwrap_or_else(|| {
            Worker::start(move |notice| {
                if let Notice::Progress(Progress::Share(share)) = notice {
                    self.training.set(Training::Running(share));
                }
            })
        });
        self.trainer.set_value(Some(trainer.clone()));
        spawn_local(async move {
            let train = async {
                if is_new {
                    self.processor.set(Some(trainer.call(ChooseDevice { wanted }).await?));
                }
                trainer.call(Train { job: job.clone() }).await
            };
            let result = train.await;
            if self.trainer.get_value().is_none_or(|current| !current.is(&trainer)) {
                return;
            }
            match result {
                Ok(outcome) => self.adopt(job, outcome),
                Err(failure) if wanted == Some(Processor::Cpu) => self.stop_training(Training::Failed(failure)),
                // A lost or faulty GPU should cost only time.
                Err(_) => {
                    self.stop_training(Training::Idle);
                    self.start_training_on(Some(Processor::Cpu));
                }
            }
        });
    }

    fn adopt(self, done: Bytes, outcome: Bytes) {
        self.then(async move {
            // A correction that came first has voided the job.
            if self.job.write_value().take_if(|job| *job == done).is_some() {
                self.take(self.call(Adopt { outcome }).await?, None).await?;
                self.store_cache(0);
            }
            self.train_if_due().await
        });
    }

    pub(super) fn drop_job(self) {
        self.stop_training(Training::Idle);
        self.job.set_value(None);
    }

    pub fn stop_training(self, state: Training) {
        if let Some(trainer) = self.trainer.write_value().take() {
            trainer.end();
        }
        self.training.set(state);
    }

    /// None lets a trial decide.
    pub fn set_processor(self, wanted: Option<Processor>) {
        preferences::set_processor(wanted);
        self.processor.set(None);
        self.stop_training(Training::Idle);
        self.start_training();
    }
}
