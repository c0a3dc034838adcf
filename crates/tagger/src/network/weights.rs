//! A network off its device, in half precision: what is stored and sent between workers.

use super::{Architecture, Network};
use crate::Matrix;
use burn::module::{Module, ModuleMapper, ModuleVisitor, Param};
use burn::tensor::{Device, Tensor};
use fieldtag_corpus::Decoder;
use half::f16;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weights {
    pub architecture: Architecture,
    decoder: Decoder,
    pub tags: Vec<String>,
    /// Every parameter in the order of the layers, as little-endian 16-bit floats.
    #[serde(with = "serde_bytes")]
    values: Vec<u8>,
}

struct Collector(Vec<Tensor<2>>);

impl ModuleVisitor for Collector {
    fn visit_float<const RANK: usize>(&mut self, parameter: &Param<Tensor<RANK>>) {
        let values = parameter.val();
        let count = values.shape().num_elements();
        self.0.push(values.reshape([count, 1]));
    }
}

struct Filler<'a>(std::slice::Iter<'a, [u8; 2]>);

impl ModuleMapper for Filler<'_> {
    fn map_float<const RANK: usize>(&mut self, parameter: Param<Tensor<RANK>>) -> Param<Tensor<RANK>> {
        parameter.map(|old| {
            let count = old.shape().num_elements();
            let values = self.0.by_ref().take(count).map(|&bytes| f16::from_le_bytes(bytes).to_f32()).collect();
            Matrix::new(count, 1, values).into_tensor(&old.device()).reshape(old.dims())
        })
    }
}

impl Network {
    pub async fn weights(&self) -> Weights {
        let mut collector = Collector(Vec::new());
        self.layers.visit(&mut collector);
        let all = Matrix::read(Tensor::cat(collector.0, 0)).await;
        let values = all.values().iter().flat_map(|&value| f16::from_f32(value).to_le_bytes()).collect();
        Weights { architecture: self.architecture, decoder: self.decoder, tags: self.tags.clone(), values }
    }
}

impl Weights {
    pub fn load(&self, device: &Device) -> Network {
        let mut network = Network::new(self.architecture, self.decoder, self.tags.clone(), 0, device);
        network.layers = network.layers.map(&mut Filler(self.values.as_chunks().0.iter()));
        network
    }
}
