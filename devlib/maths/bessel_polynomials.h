// Written by fit.py, which derives each polynomial by a minimax fit.
#pragma once
#include "core.h"

namespace maths {

// (J0(r) - 1) / x, where x = r^2
HELPER float j0_tail(float x) {
  return horner(x, -0x1p-2f, 0x1.fffffep-7f, -0x1.c71b52p-12f, 0x1.c6c3c2p-18f,
                -0x1.180874p-24f);
}
HELPER double j0_tail(double x) {
  return horner(x, -0x1p-2, 0x1.fffffffffffecp-7, -0x1.c71c71c71b088p-12,
                0x1.c71c71c5de453p-18, -0x1.234566ffc68acp-24,
                0x1.02e81b022f2f3p-31, -0x1.520839fba5c43p-39,
                0x1.48dbbc45d66cp-47);
}

// J1(r) / r, where x = r^2
HELPER float j1_ratio(float x) {
  return horner(x, 0x1p-1f, -0x1p-4f, 0x1.555534p-9f, -0x1.c7142p-15f,
                0x1.6b1caep-21f, -0x1.68f91cp-28f);
}
HELPER double j1_ratio(double x) {
  return horner(x, 0x1p-1, -0x1.fffffffffffecp-5, 0x1.5555555554d72p-9,
                -0x1.c71c71c6ce0a8p-15, 0x1.6c16c1538f6ddp-21,
                -0x1.845c8163dbf12p-28, 0x1.27e32dcdda646p-35,
                -0x1.51b9bc3ef7784p-43, 0x1.1db5359da0a74p-51);
}

// Y0(r) - 2 log(r) J0(r) / pi, where x = r^2
HELPER float y0_regular(float x) {
  return horner(x, -0x1.2e4d6ap-4f, 0x1.6bbcbp-3f, -0x1.075804p-6f,
                0x1.17e752p-11f);
}
HELPER double y0_regular(double x) {
  return horner(x, -0x1.2e4d699cbd01fp-4, 0x1.6bbcb41034286p-3,
                -0x1.075b1bbf41285p-6, 0x1.1a6206b78fbebp-11,
                -0x1.3e9978cad257dp-17, 0x1.bce3483c27d54p-24,
                -0x1.a4f156a6fc1e5p-31);
}

// (Y1(r) - 2 (log(r) J1(r) - 1 / r) / pi) / r, where x = r^2
HELPER float y1_regular(float x) {
  return horner(x, -0x1.91866p-3f, 0x1.bd38f4p-5f, -0x1.8332aep-9f,
                0x1.244556p-14f);
}
HELPER double y1_regular(double x) {
  return horner(x, -0x1.91866143cbc8ap-3, 0x1.bd3975c75b4a7p-5,
                -0x1.835b97894bda8p-9, 0x1.2c7dbffcd363p-14,
                -0x1.0a780abc73cdfp-20, 0x1.32e5991c991dbp-27,
                -0x1.f0c04c0a5bdf6p-35, 0x1.2603e81428d82p-42);
}

// J0(x) on [1.5, 8]
HELPER float j0_middle(float x) {
  if (x < 0x1p+2f)
    return ((x - 0x1.33d152p+1f) - 0x1.d2e368p-24f) *
           horner(x - 0x1.6p+1f, -0x1.e6f1dp-2f, 0x1.260c4cp-3f, 0x1.7a5a16p-5f,
                  -0x1.7389a4p-7f, -0x1.b4d9e4p-10f, 0x1.675d76p-12f,
                  0x1.08e762p-15f, -0x1.69f376p-18f, -0x1.718b86p-22f);
  if (x < 0x1.cp+2f)
    return ((x - 0x1.6148f6p+2f) - -0x1.34f46ep-24f) *
           horner(x - 0x1.6p+2f, 0x1.5d0afcp-2f, -0x1.d60322p-6f,
                  -0x1.b4528p-5f, 0x1.238f62p-8f, 0x1.2a250ap-9f,
                  -0x1.62f724p-13f, -0x1.894d3p-15f, 0x1.8a0b56p-19f,
                  0x1.24f7c4p-21f);
  return horner(x - 0x1.ep+2f, 0x1.10bb58p-2f, -0x1.14fd18p-3f, -0x1.fc8804p-4f,
                0x1.c5200ep-6f, 0x1.299686p-7f, -0x1.8b50ccp-10f,
                -0x1.07dfb2p-12f);
}
HELPER double j0_middle(double x) {
  if (x < 0x1p+2)
    return ((x - 0x1.33d152e971b4p+1) - -0x1.0f539d7da258ep-53) *
           horner(x - 0x1.6p+1, -0x1.e6f1cfa935caap-2, 0x1.260c4d5306d86p-3,
                  0x1.7a5a1ec6d45bep-5, -0x1.738a7d21a2e71p-7,
                  -0x1.b4dda5cb2e598p-10, 0x1.679bd177eb2bap-12,
                  0x1.096f9d885eee3p-15, -0x1.77498be8593e4p-18,
                  -0x1.8e1595018870bp-22, 0x1.ec9d7bfbfaa8fp-25,
                  0x1.94dabfa25debbp-29, -0x1.bd037bb1f58d6p-32,
                  -0x1.291e6bc620abdp-36, 0x1.1f55ae55b4564p-39,
                  0x1.39a932784907ep-44);
  if (x < 0x1.cp+2)
    return ((x - 0x1.6148f5b2c2e45p+2) - 0x1.75054cd60a517p-54) *
           horner(x - 0x1.6p+2, 0x1.5d0afcf0baf5ep-2, -0x1.d60346027baf2p-6,
                  -0x1.b452909e17532p-5, 0x1.23928de48127ep-8,
                  0x1.2a27c6d94cdadp-9, -0x1.6394ea3486e7p-13,
                  -0x1.89f723becc6fp-15, 0x1.a1138a241c5b9p-19,
                  0x1.36433be4e040fp-21, -0x1.2583233f44abep-25,
                  -0x1.45b8f9d568feap-28, 0x1.15b22a23ffcf6p-32,
                  0x1.e8f751e69a19p-36, -0x1.7ada05a0827a8p-40,
                  -0x1.0b817a20b837cp-43, 0x1.7db78bd7261dp-48);
  return horner(
      x - 0x1.ep+2, 0x1.10bb57e0e56e6p-2, -0x1.14fd20aa52739p-3,
      -0x1.fc8822de4866ap-4, 0x1.c5288a7bc427fp-6, 0x1.29a1c87794573p-7,
      -0x1.8f884bd3b162p-10, -0x1.0ccd71b41ff69p-12, 0x1.34486cc519865p-15,
      0x1.06ff2375f31ebp-18, -0x1.0c854f3a7e2ddp-21, -0x1.4622368c2ac9ap-25,
      0x1.2cc76338bd787p-28, 0x1.154571a784331p-32);
}

// J1(x) on [2, 8]
HELPER float j1_middle(float x) {
  if (x < 0x1.6p+2f)
    return ((x - 0x1.ea7558p+1f) - -0x1.4a121ep-24f) *
           horner(x - 0x1.ep+1f, -0x1.a07476p-2f, 0x1.663b3cp-5f,
                  0x1.bf32d6p-5f, -0x1.22e59cp-8f, -0x1.2d6c88p-9f,
                  0x1.3df16ep-13f, 0x1.906e32p-15f, -0x1.644584p-19f,
                  -0x1.2b745ep-21f, 0x1.d82c2ap-26f);
  return ((x - 0x1.c0ff6p+2f) - -0x1.8971b6p-23f) *
         horner(x - 0x1.bp+2f, 0x1.35b19ap-2f, 0x1.0a36f6p-8f, -0x1.8dbfc2p-5f,
                0x1.af054ap-11f, 0x1.236818p-9f, -0x1.aa3506p-15f,
                -0x1.94e324p-15f, 0x1.24c288p-20f, 0x1.3f101ep-21f);
}
HELPER double j1_middle(double x) {
  if (x < 0x1.6p+2)
    return ((x - 0x1.ea75575af6f09p+1) - -0x1.60155a9d1b256p-53) *
           horner(x - 0x1.ep+1, -0x1.a07475d0ca44ap-2, 0x1.663b3a9a91a2fp-5,
                  0x1.bf32eebbecff9p-5, -0x1.22e5838c6eaa1p-8,
                  -0x1.2d70660d0757p-9, 0x1.3def456f6b13cp-13,
                  0x1.914963f47540cp-15, -0x1.6458307625694p-19,
                  -0x1.3f8eee16e8514p-21, 0x1.ea262cd3ec63dp-26,
                  0x1.532455ba3e31dp-28, -0x1.c9ba67a9c7673p-33,
                  -0x1.0128132894e7fp-35, 0x1.3593c56671455p-40,
                  0x1.24515b7d9b391p-43, -0x1.31723d4183ddfp-48,
                  -0x1.eeb4242df1ec2p-52);
  return ((x - 0x1.c0ff5f3b4725p+2) - -0x1.b226d9d243827p-54) *
         horner(x - 0x1.bp+2, 0x1.35b199b15d40ap-2, 0x1.0a36e87349a27p-8,
                -0x1.8dbfc419d2c2p-5, 0x1.af08b39db437bp-11,
                0x1.2368cd5cbd751p-9, -0x1.aab0ee31933b5p-15,
                -0x1.952a63c471809p-15, 0x1.31e54658f0fe5p-20,
                0x1.4acd59d6e1c96p-21, -0x1.e2e65a6de76ep-27,
                -0x1.6486110a86294p-28, 0x1.ec5bca1d6ad4ap-34,
                0x1.10fe8916f6a24p-35, -0x1.59b8854c8dd7fp-41,
                -0x1.31c285cf3e142p-43);
}

// Y0(x) on [0.5, 8]
HELPER float y0_middle(float x) {
  if (x < 0x1.4p+0f)
    return ((x - 0x1.c982ecp-1f) - -0x1.cafa06p-27f) *
           horner(x - 0x1.cp-1f, 0x1.c6fbcap-1f, -0x1.00434cp-1f,
                  0x1.de7578p-3f, -0x1.f1d8a8p-3f, 0x1.e96bb2p-3f,
                  -0x1.d6756cp-3f, 0x1.d0267p-3f, -0x1.a22b5cp-3f,
                  0x1.9cf146p-3f, -0x1.7d0aacp-2f, 0x1.9e6be2p-2f);
  if (x < 0x1.4p+1f)
    return horner(x - 0x1.ep+0f, 0x1.f85902p-2f, 0x1.6eb0bep-3f,
                  -0x1.2d10c6p-2f, 0x1.fa7f6cp-6f, 0x1.1147fcp-8f,
                  0x1.287bccp-8f, -0x1.5ac054p-9f, 0x1.0b4aecp-10f,
                  -0x1.49c824p-11f, 0x1.60c156p-12f);
  if (x < 0x1.6p+2f)
    return ((x - 0x1.fa9534p+1f) - 0x1.b30ad4p-24f) *
           horner(x - 0x1p+2f, -0x1.99e498p-2f, 0x1.c8e296p-5f, 0x1.d81bbp-5f,
                  -0x1.d917eap-8f, -0x1.18925ap-9f, 0x1.b4d7d6p-13f,
                  0x1.9c92c8p-15f, -0x1.58ada4p-18f, -0x1.7d4f8p-23f);
  return ((x - 0x1.c581dcp+2f) - 0x1.39c84p-24f) *
         horner(x - 0x1.bp+2f, 0x1.34eee4p-2f, 0x1.858bbcp-7f, -0x1.986086p-5f,
                0x1.1ba7c4p-12f, 0x1.3191dcp-9f, -0x1.66a384p-15f,
                -0x1.a686bcp-15f, 0x1.0d5bb2p-20f, 0x1.4d80d6p-21f);
}
HELPER double y0_middle(double x) {
  if (x < 0x1.4p+0)
    return ((x - 0x1.c982eb8d417eap-1) - 0x1.ea9d270347f83p-56) *
           horner(x - 0x1.cp-1, 0x1.c6fbc942ae2c5p-1, -0x1.004343a055815p-1,
                  0x1.de75072a23cc5p-3, -0x1.f1eb3f0a9cdb2p-3,
                  0x1.e9907c925cbedp-3, -0x1.d3a9809b2eb46p-3,
                  0x1.cbd945cb655eep-3, -0x1.cd5c32d72c1a1p-3,
                  0x1.d59d1e302f306p-3, -0x1.e3a78a5bbb99dp-3,
                  0x1.f6f3d164daa62p-3, -0x1.079edb87655bep-2,
                  0x1.1620aa0f55fe9p-2, -0x1.2733301303cp-2,
                  0x1.3cbeb7c755bb5p-2, -0x1.5423aa923660ap-2,
                  0x1.59deb4c7c40b8p-2, -0x1.6fcba6535d0cap-2,
                  0x1.11a1a103e4fe5p-1, -0x1.3703b1dc2835cp-1,
                  -0x1.924196bb0c095p-6, 0x1.aa28aaaf513a2p-4,
                  0x1.be2eea61e195fp+0, -0x1.00940f31ca4f1p+1);
  if (x < 0x1.4p+1)
    return horner(
        x - 0x1.ep+0, 0x1.f8590248fe8f5p-2, 0x1.6eb0ba613b157p-3,
        -0x1.2d10de4287265p-2, 0x1.fa83f4a7c7866p-6, 0x1.11beb026ef916p-8,
        0x1.27b7dd17cd94ep-8, -0x1.6125e681d122cp-9, 0x1.18cf61d7198fcp-10,
        -0x1.03654014e4063p-11, 0x1.f68af7714955fp-13, -0x1.e6016143d2e98p-14,
        0x1.d92c202f3133cp-15, -0x1.d04019bcfdfb2p-16, 0x1.c94d8a84ee587p-17,
        -0x1.c4bd667f220f1p-18, 0x1.d0425e945ba25p-19, -0x1.da58929218bbcp-20,
        0x1.74426ff6e9497p-21, -0x1.49b5c69307419p-22, 0x1.94897e54c973ep-22,
        -0x1.c8b9220e7b89cp-23);
  if (x < 0x1.6p+2)
    return ((x - 0x1.fa9534d98569cp+1) - -0x1.f06ae7804384ep-54) *
           horner(x - 0x1p+2, -0x1.99e4979e09865p-2, 0x1.c8e28281e5a4bp-5,
                  0x1.d81bdc6027bbfp-5, -0x1.d9148e1ab0c8bp-8,
                  -0x1.189ac769ec53p-9, 0x1.b43d2915f3524p-13,
                  0x1.9ee31c4db26e8p-15, -0x1.4f23e11ee1456p-18,
                  -0x1.427a4c4608edap-22, -0x1.e78ed6829bf9ep-27,
                  0x1.296bfbb5b4f7fp-26, -0x1.c49bdac043283p-29,
                  0x1.7157ac3ed94fdp-31, -0x1.61249f4432b2bp-33,
                  0x1.4f61a83cf5022p-35, -0x1.50a4dffc26182p-37,
                  0x1.4157677b558e1p-39, -0x1.73a44aa30c599p-42,
                  0x1.4aa95483439b4p-44, -0x1.08623288a942cp-44,
                  0x1.044a99d9bc349p-46);
  return ((x - 0x1.c581dc4e72103p+2) - -0x1.9774a495f56cfp-54) *
         horner(x - 0x1.bp+2, 0x1.34eee4b2f27c7p-2, 0x1.858bb5a4fa6f8p-7,
                -0x1.986087c7fc3a4p-5, 0x1.1bae915954d2bp-12,
                0x1.31928eb783e8ap-9, -0x1.671ee28d0c139p-15,
                -0x1.a6ce14e6c28dap-15, 0x1.1a6af666823edp-20,
                0x1.596ea9d183e08p-21, -0x1.df487be08b6d2p-27,
                -0x1.6f4ffedb24067p-28, 0x1.d3fc1fa4b4192p-34,
                0x1.1fe2d0fee5556p-35, -0x1.96689e4eaca11p-41,
                -0x1.190198c8993cep-43);
}

// Y1(x) on [1, 8]
HELPER float y1_middle(float x) {
  if (x < 0x1.cp+0f)
    return horner(x - 0x1.6p+0f, -0x1.fc23d8p-2f, 0x1.5f89cap-1f,
                  -0x1.0ff47p-3f, 0x1.a399d6p-4f, -0x1.01d9ecp-3f,
                  0x1.7c4b04p-4f, -0x1.0c260ep-4f, 0x1.8c4556p-5f,
                  -0x1.621024p-5f, 0x1.f227fep-6f);
  if (x < 0x1.ep+1f)
    return ((x - 0x1.193beep+1f) - -0x1.6401b8p-24f) *
           horner(x - 0x1.6p+1f, 0x1.c7ac9cp-2f, -0x1.3dd348p-3f,
                  -0x1.f3c854p-6f, 0x1.90dbf6p-8f, 0x1.a11d2cp-9f,
                  -0x1.e7e796p-11f, 0x1.818c4ep-13f, -0x1.355786p-14f,
                  0x1.73befp-15f, -0x1.0f7b46p-16f);
  if (x < 0x1.cp+2f)
    return ((x - 0x1.5b7fe4p+2f) - 0x1.d0f606p-23f) *
           horner(x - 0x1.58p+2f, -0x1.5e1572p-2f, 0x1.a59388p-6f,
                  0x1.a6a2a4p-5f, -0x1.e299a6p-9f, -0x1.20dcbp-9f,
                  0x1.12a41cp-13f, 0x1.8d7d08p-15f, -0x1.4f33dep-19f,
                  -0x1.13699p-21f);
  return horner(x - 0x1.ep+2f, -0x1.0958fcp-2f, 0x1.37045p-3f, 0x1.dfca8ap-4f,
                -0x1.e1da94p-6f, -0x1.123f82p-7f, 0x1.90f82ap-10f,
                0x1.e556cap-13f);
}
HELPER double y1_middle(double x) {
  if (x < 0x1.cp+0)
    return horner(
        x - 0x1.6p+0, -0x1.fc23d82d1ea13p-2, 0x1.5f89cacf80444p-1,
        -0x1.0ff4e52107332p-3, 0x1.a398f175ab065p-4, -0x1.01bffb10817fep-3,
        0x1.7c4cf81b7967ep-4, -0x1.101d320e7cd1cp-4, 0x1.8f1db61f4aa6dp-5,
        -0x1.2412721e94b3cp-5, 0x1.aa4f9124cd3c5p-6, -0x1.36d07b5add7a9p-6,
        0x1.c4eb89802e085p-7, -0x1.49b9d3f4511acp-7, 0x1.e039bdf4bca2fp-8,
        -0x1.601e532fcee29p-8, 0x1.ff1dc5bd7482ep-9, -0x1.54f8d5abacabcp-9,
        0x1.fa2a8408dc665p-10, -0x1.1f7ee52b8938ep-9, 0x1.9362b3a19db63p-10);
  if (x < 0x1.ep+1)
    return ((x - 0x1.193bed4dff243p+1) - -0x1.bd1e50d219bfdp-55) *
           horner(x - 0x1.6p+1, 0x1.c7ac9b29f81cfp-2, -0x1.3dd347feacdd4p-3,
                  -0x1.f3c5c509508d5p-6, 0x1.90d7fd2273d8p-8,
                  0x1.a07f588c8eb9p-9, -0x1.e6fa94dbe1529p-11,
                  0x1.9bdbe7d034783p-13, -0x1.48d2618b3cd25p-14,
                  0x1.051c0f4860b82p-15, -0x1.7c62a082e3b49p-17,
                  0x1.14db48e747a41p-18, -0x1.94d266bf7fc3p-20,
                  0x1.27a1ab981441p-21, -0x1.afc1cf60ffa8ep-23,
                  0x1.3aca0424b0e1bp-24, -0x1.c4e3e5b62528p-26,
                  0x1.49e4e6a28bbfep-27, -0x1.0a97d20bca8d7p-28,
                  0x1.847d552b8a91ap-30, -0x1.0fa0894bf7f2bp-32,
                  0x1.89cbe8a3f183bp-34, -0x1.31c1877bac12dp-33,
                  0x1.bda150d62a54cp-35);
  if (x < 0x1.cp+2)
    return ((x - 0x1.5b7fe4e87b02ep+2) - 0x1.dfe7bac228e8cp-52) *
           horner(x - 0x1.58p+2, -0x1.5e1571ea843bp-2, 0x1.a593aeea5056cp-6,
                  0x1.a6a2c50368f3bp-5, -0x1.e29fbacd7e35bp-9,
                  -0x1.20e17f0da9755p-9, 0x1.13276c0517b11p-13,
                  0x1.8e88562933395p-15, -0x1.5ff1b13166e6ep-19,
                  -0x1.2bb2966ccaf68p-21, 0x1.807ecef13d3a9p-26,
                  0x1.90ae0ad62b876p-28, -0x1.aacdc3a2b08eap-32,
                  0x1.930f904d9a669p-38, -0x1.7b4dc6a5060acp-38,
                  0x1.8098389b180fcp-40, -0x1.0b456edfbd7cp-42,
                  0x1.495317f9120d3p-45, -0x1.e5e1387bc4321p-48,
                  0x1.5d561347a8198p-49, -0x1.0c4412436c9ffp-51);
  return horner(
      x - 0x1.ep+2, -0x1.0958fbf7ff0a3p-2, 0x1.3704580e577ep-3,
      0x1.dfcaab7c96497p-4, -0x1.e1e2f5de1aa8cp-6, -0x1.124bbfb540a1cp-7,
      0x1.9524b4be9641ep-10, 0x1.efafbfe68c77ep-13, -0x1.318b024f58265p-15,
      -0x1.eae0ad07bb0a3p-19, 0x1.08d4413a6e6f9p-21, 0x1.3188e704c2ab7p-25,
      -0x1.26187fb319df7p-28, -0x1.08c7c8c0e6992p-32);
}

// Hankel's P of order 0 at r, where x = r^-2
HELPER float hankel_p0(float x) {
  return horner(x, 0x1.fffffep-1f, -0x1.1fbe9ap-4f, 0x1.9cf45cp-4f);
}
HELPER double hankel_p0(double x) {
  return horner(
      x, 0x1.fffffffffffffp-1, -0x1.1fffffffe1d11p-4, 0x1.cb5ffebac1c7ap-4,
      -0x1.251e3ba761064p-1, 0x1.848d823169273p+2, -0x1.b420b00cbd5f3p+6,
      0x1.60773a8bdf286p+11, -0x1.4c2e1b2d15e93p+16, 0x1.1bcec2682e4f3p+21,
      -0x1.5477de45d41dbp+25, 0x1.8ea3706308bdcp+28);
}

// r times Hankel's Q of order 0 at r, where x = r^-2
HELPER float hankel_q0(float x) {
  return horner(x, -0x1.ffff7ap-4f, 0x1.2ae7b6p-4f, -0x1.84c68ap-3f);
}
HELPER double hankel_q0(double x) {
  return horner(
      x, -0x1.ffffffffffdcdp-4, 0x1.2bfffffcbc9c3p-4, -0x1.d11df48312c4dp-3,
      0x1.ba47a23e8259ep+0, -0x1.858a589a06f1cp+4, 0x1.0e8627dab13ffp+9,
      -0x1.f90986055509p+13, 0x1.ffd868737024dp+18, -0x1.be0b02fb2edecp+23,
      0x1.09416b53e3e26p+28, -0x1.302244bef4568p+31);
}

// (I0(r) - 1) / x, where x = r^2
HELPER float i0_tail(float x) {
  return horner(x, 0x1p-2f, 0x1.ffffe8p-7f, 0x1.c71e26p-12f, 0x1.c7068ep-18f,
                0x1.23cc9p-24f, 0x1.febffp-32f, 0x1.6d018ep-39f,
                0x1.bfcf7ap-48f, 0x1.0040dep-54f);
}
HELPER double i0_tail(double x) {
  return horner(
      x, 0x1p-2, 0x1.ffffffffffffep-7, 0x1.c71c71c71c768p-12,
      0x1.c71c71c71bccp-18, 0x1.23456789b7685p-24, 0x1.02e85c07a2779p-31,
      0x1.522a4410966dcp-39, 0x1.522a42114c1ccp-47, 0x1.0b314af892ea6p-55,
      0x1.55ffc9092b89cp-64, 0x1.69e16b0aa8adep-73, 0x1.40c5730113594p-82,
      0x1.f18d0a3bca9ap-92, 0x1.135c50abcc9c3p-101, 0x1.196c74670045ep-110);
}

// sqrt(r) e^-r I0(r), where x = 1 / r
HELPER float i0_far(float x) {
  return horner(x - 0x1p-4f, 0x1.9bd428p-2f, 0x1.b879a4p-5f, 0x1.1d8b84p-5f,
                0x1.746364p-5f, 0x1.b71e3ap-4f, 0x1.92f17ap-2f);
}
HELPER double i0_far(double x) {
  return horner(
      x - 0x1p-4, 0x1.9bd428ad249a5p-2, 0x1.b87969bb93af8p-5,
      0x1.1daa72b5cea65p-5, 0x1.75e5ee74e0d32p-5, 0x1.8e513c525b56dp-4,
      0x1.3f499c5bf0229p-2, 0x1.7d0ce30388d33p+0, 0x1.51d305d005a2cp+3,
      0x1.72879626b85a8p+6, 0x1.03127c9e67671p+9, -0x1.d7357c5ded38ep+12,
      -0x1.ca8ea60c1c9bp+17, -0x1.58787e08bc717p+20, 0x1.fb132a95f9c4fp+24,
      0x1.bf241fbb5be94p+28, -0x1.b6ef9952423b1p+31, -0x1.3587c1e081c4bp+36,
      0x1.3d6ab1c035ee5p+38, 0x1.25e19d363daa4p+43, -0x1.4def8deb43e46p+44,
      -0x1.5dcbbe6665657p+49, 0x1.68a112547f467p+49, 0x1.844df2a28a3a3p+54);
}

// Hankel's P of order 1 at r, where x = r^-2
HELPER float hankel_p1(float x) {
  return horner(x, 0x1p+0f, 0x1.dffbc4p-4f, -0x1.247e0ap-3f, 0x1.09b4p-1f);
}
HELPER double hankel_p1(double x) {
  return horner(x, 0x1p+0, 0x1.dfffffffdfe29p-4, -0x1.274fff52fdd42p-3,
                0x1.5a69a0ae07158p-1, -0x1.b85f70aa9a7ddp+2,
                0x1.e233f377e8e65p+6, -0x1.7fcb3026099f4p+11,
                0x1.6689320759d1ap+16, -0x1.30e42beba015dp+21,
                0x1.6cda139a5911fp+25, -0x1.aa984b6fa35a6p+28);
}

// r times Hankel's Q of order 1 at r, where x = r^-2
HELPER float hankel_q1(float x) {
  return horner(x, 0x1.7fffdap-2f, -0x1.a2b98p-4f, 0x1.dfc81cp-3f);
}
HELPER double hankel_q1(double x) {
  return horner(
      x, 0x1.7ffffffffff6ap-2, -0x1.a3fffffc880edp-4, 0x1.1c3cf9e5811e6p-2,
      -0x1.fe53162666a21p+0, 0x1.b3663c1568455p+4, -0x1.2876d03c7de9bp+9,
      0x1.115f5861785e3p+14, -0x1.1321f15dcf82p+19, 0x1.ddb80f3670808p+23,
      -0x1.1b80cc8718be1p+28, 0x1.44a8ecb5cfab3p+31);
}

// (I1(r) / r - 1/2) / x, where x = r^2
HELPER float i1_tail(float x) {
  return horner(x, 0x1p-4f, 0x1.55555p-9f, 0x1.c71d38p-15f, 0x1.6c0d58p-21f,
                0x1.84cb4ap-28f, 0x1.251cfp-35f, 0x1.669c52p-43f,
                0x1.afb876p-52f, 0x1.882086p-59f);
}
HELPER double i1_tail(double x) {
  return horner(
      x, 0x1p-4, 0x1.5555555555567p-9, 0x1.c71c71c71c202p-15,
      0x1.6c16c16c200b8p-21, 0x1.845c8a0bcef93p-28, 0x1.27e4fb8ac31c4p-35,
      0x1.522a4242bc57p-43, 0x1.2c9772bfdfde8p-51, 0x1.ab7fcaa42158p-60,
      0x1.f195b7f029873p-69, 0x1.e126bab115a3cp-78, 0x1.9458bd54e0889p-87,
      0x1.e11034d6df731p-97, 0x1.088c76512ae07p-105);
}

// sqrt(r) e^-r I1(r), where x = 1 / r
HELPER float i1_far(float x) {
  return horner(x - 0x1p-4f, 0x1.8ebe78p-2f, -0x1.3f7974p-3f, -0x1.cba276p-5f,
                -0x1.f6d4fcp-5f, -0x1.0d3e18p-3f, -0x1.d58ca2p-2f);
}
HELPER double i1_far(double x) {
  return horner(
      x - 0x1p-4, 0x1.8ebe783a8403p-2, -0x1.3f796198ee60dp-3,
      -0x1.cbc54df1d46b7p-5, -0x1.f89c2308ffc9p-5, -0x1.ec8e12604388dp-4,
      -0x1.76137554015fbp-2, -0x1.ad8b0cb02fb97p+0, -0x1.727e2037a29aap+3,
      -0x1.91e778048b846p+6, -0x1.21204c39a2cf2p+9, 0x1.d692fc7191351p+12,
      0x1.e045fa6d7934ep+17, 0x1.7ea193c336b8ep+20, -0x1.013c51b508ff3p+25,
      -0x1.dc41882fd70b4p+28, 0x1.b03b7d5d7ff4dp+31, 0x1.45ac30797d066p+36,
      -0x1.30aad7e28cc0dp+38, -0x1.339d8db694a93p+43, 0x1.3af5177ec1febp+44,
      0x1.6d56da50ec875p+49, -0x1.50e33acfc1d2ap+49, -0x1.953b06e524cacp+54);
}

} // namespace maths
