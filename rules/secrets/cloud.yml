# Clouds, hosting, databases and secret stores.
formats:
  - what: an AWS access key
    variable: AWS_ACCESS_KEY_ID
    marks: [AKIA]
    after: '[A-Z0-9]{16}'
    rule: SE004
    public_near: 'X-Amz-Credential=|AWSAccessKeyId[=>]|SubscriptionId=AKIA'
    source: https://docs.aws.amazon.com/goto/WebAPI/sts/GetAccessKeyInfo
  - what: a temporary AWS access key
    variable: AWS_ACCESS_KEY_ID
    marks: [ASIA]
    after: '[A-Z2-7]{16}'
    rule: SE004
    given: [limited_access]
    public_near: 'X-Amz-Credential=|AWSAccessKeyId='
    source: https://docs.aws.amazon.com/goto/WebAPI/sts/GetAccessKeyInfo
  - what: a Google OAuth client secret
    variable: GOOGLE_CLIENT_SECRET
    marks: [GOCSPX-]
    after: '[\w-]{28}'
    rule: AU003
    public_near: '"installed"|(?i:installed app)'
  - what: a Google OAuth access token
    variable: GOOGLE_ACCESS_TOKEN
    marks: [ya29.]
    after: '[\w.-]{60,2000}'
    rule: SE007
    given: [limited_access]
  - what: a Google OAuth refresh token
    variable: GOOGLE_REFRESH_TOKEN
    marks: ["1//0"]
    after: '[\w-]{60,200}'
    rule: SE007
  - what: an Azure service key or Azure DevOps token
    variable: AZURE_API_KEY
    before: '[A-Za-z0-9]{52}'
    marks: [JQQJ99, JQQJ9D, JQQJ9H]
    after: '[A-Za-z0-9]{26,28}={0,2}'
    source: https://github.com/microsoft/security-utilities
  - what: a Microsoft Entra client secret
    variable: AZURE_CLIENT_SECRET
    before: '[\w~.-]{3}'
    marks: ["7Q~", "8Q~"]
    after: '[\w~.-]{31,34}'
    rule: AU003
    source: https://github.com/microsoft/security-utilities
  - what: an Azure Storage key
    variable: AZURE_STORAGE_KEY
    before: '[A-Za-z0-9+/]{76}'
    marks: ["+ASt"]
    after: '[A-Za-z0-9+/]{6}=='
    source: https://github.com/microsoft/security-utilities
  - what: an Azure Cosmos DB key
    variable: COSMOS_KEY
    before: '[A-Za-z0-9+/]{76}'
    marks: [ACDb]
    after: '[A-Za-z0-9+/]{6}=='
    source: https://github.com/microsoft/security-utilities
  - what: an Azure Batch key
    variable: AZURE_BATCH_KEY
    before: '[A-Za-z0-9+/]{76}'
    marks: ["+ABa"]
    after: '[A-Za-z0-9+/]{6}=='
    source: https://github.com/microsoft/security-utilities
  - what: an Azure Machine Learning key
    variable: AZURE_ML_KEY
    before: '[A-Za-z0-9+/]{76}'
    marks: ["+AMC"]
    after: '[A-Za-z0-9+/]{6}=='
    source: https://github.com/microsoft/security-utilities
  - what: an Azure API Management key
    variable: AZURE_APIM_KEY
    before: '[A-Za-z0-9+/]{76}'
    marks: [APIM]
    after: '[A-Za-z0-9+/]{6}=='
    source: https://github.com/microsoft/security-utilities
  - what: an Azure Service Bus key
    variable: SERVICE_BUS_KEY
    before: '[A-Za-z0-9+/]{33}'
    marks: ["+ASb"]
    after: '[A-Za-z0-9+/]{6}='
    source: https://github.com/microsoft/security-utilities
  - what: an Azure Event Hubs key
    variable: EVENT_HUB_KEY
    before: '[A-Za-z0-9+/]{33}'
    marks: ["+AEh"]
    after: '[A-Za-z0-9+/]{6}='
    source: https://github.com/microsoft/security-utilities
  - what: an Azure Relay key
    variable: AZURE_RELAY_KEY
    before: '[A-Za-z0-9+/]{33}'
    marks: ["+ARm"]
    after: '[A-Za-z0-9+/]{6}='
    source: https://github.com/microsoft/security-utilities
  - what: an Azure Event Grid key
    variable: EVENT_GRID_KEY
    before: '[A-Za-z0-9+/]{33}'
    marks: [AZEG]
    after: '[A-Za-z0-9+/]{6}='
    source: https://github.com/microsoft/security-utilities
  - what: an Azure IoT key
    variable: AZURE_IOT_KEY
    before: '[A-Za-z0-9+/]{33}'
    marks: [AIoT]
    after: '[A-Za-z0-9+/]{6}='
    source: https://github.com/microsoft/security-utilities
  - what: an Azure Cache for Redis key
    variable: REDIS_PASSWORD
    before: '[A-Za-z0-9+/]{33}'
    marks: [AzCa]
    after: '[A-Za-z0-9+/]{6}='
    source: https://github.com/microsoft/security-utilities
  - what: an Azure Functions key
    variable: AZURE_FUNCTION_KEY
    before: '[\w-]{44}'
    marks: [AzFu]
    after: '[\w-]{6}=='
    source: https://github.com/microsoft/security-utilities
  - what: an Azure AI Search key
    variable: AZURE_SEARCH_KEY
    before: '[A-Za-z0-9]{42}'
    marks: [AzSe]
    after: '[A-Za-z0-9]{6}'
    source: https://github.com/microsoft/security-utilities
  - what: an Azure Container Registry key
    variable: ACR_PASSWORD
    before: '[A-Za-z0-9+/]{42}'
    marks: ["+ACR"]
    after: '[A-Za-z0-9+/]{6}'
    source: https://github.com/microsoft/security-utilities
  - what: a Databricks token
    variable: DATABRICKS_TOKEN
    marks: [dapi]
    after: '[0-9a-f]{32}(?:-\d)?'
  - what: a Cloudflare global API key
    variable: CLOUDFLARE_API_KEY
    marks: [cfk_]
    after: '[A-Za-z0-9]{44,50}'
    source: https://developers.cloudflare.com/fundamentals/api/get-started/token-formats
  - what: a Cloudflare user token
    variable: CLOUDFLARE_API_TOKEN
    marks: [cfut_]
    after: '[A-Za-z0-9]{44,50}'
    source: https://developers.cloudflare.com/fundamentals/api/get-started/token-formats
  - what: a Cloudflare account token
    variable: CLOUDFLARE_API_TOKEN
    marks: [cfat_]
    after: '[A-Za-z0-9]{44,50}'
    source: https://developers.cloudflare.com/fundamentals/api/get-started/token-formats
  - what: a Vercel access token
    variable: VERCEL_TOKEN
    marks: [vcp_]
    after: '[A-Za-z0-9]{24,80}'
  - what: a Vercel integration token
    variable: VERCEL_TOKEN
    marks: [vci_]
    after: '[A-Za-z0-9]{24,80}'
  - what: a Vercel app token
    variable: VERCEL_TOKEN
    marks: [vca_, vcr_]
    after: '[A-Za-z0-9]{24,80}'
  - what: a Vercel API key
    variable: AI_GATEWAY_API_KEY
    marks: [vck_]
    after: '[A-Za-z0-9]{24,80}'
  - what: a Netlify token
    variable: NETLIFY_AUTH_TOKEN
    marks: [nfp_, nfc_, nfo_]
    after: '[A-Za-z0-9]{36}'
  - what: a DigitalOcean token
    variable: DIGITALOCEAN_TOKEN
    marks: [dop_v1_, doo_v1_, dor_v1_]
    after: '[0-9a-f]{64}'
    source: https://github.com/digitalocean/openapi
  - what: a Heroku token
    variable: HEROKU_API_KEY
    marks: [HRKU-]
    after: '[\w-]{36,70}'
  - what: a Fly.io token
    variable: FLY_API_TOKEN
    marks: [fm2_]
    after: '[A-Za-z0-9+/]{100,1000}={0,2}'
  - what: a Render API key
    variable: RENDER_API_KEY
    marks: [rnd_]
    after: '[A-Za-z0-9]{28}'
  - what: a Pulumi token
    variable: PULUMI_ACCESS_TOKEN
    marks: [pul-]
    after: '[0-9a-f]{40}'
  - what: an HCP Terraform token
    variable: TFE_TOKEN
    before: '[A-Za-z0-9]{14}'
    marks: [".atlasv1."]
    after: '[\w-]{60,80}'
  - what: a Tailscale key
    variable: TS_AUTHKEY
    marks: [tskey-auth-, tskey-api-, tskey-client-]
    after: '[A-Za-z0-9]{10,20}-[A-Za-z0-9]{24,60}'
  - what: a Supabase secret key
    variable: SUPABASE_SECRET_KEY
    marks: [sb_secret_]
    after: '[\w-]{28,50}'
    source: https://github.com/supabase/cli
  - what: a Supabase access token
    variable: SUPABASE_ACCESS_TOKEN
    marks: [sbp_, sbp_oauth_]
    after: '[0-9a-f]{40}'
    source: https://github.com/supabase/cli
  - what: a PlanetScale credential
    variable: PLANETSCALE_TOKEN
    marks: [pscale_pw_, pscale_tkn_, pscale_oauth_]
    after: '[\w-]{32,64}'
  - what: a Neon API key
    variable: NEON_API_KEY
    marks: [napi_]
    after: '[a-z0-9]{60,70}'
  - what: a Vault token
    variable: VAULT_TOKEN
    marks: [hvs., hvb., hvr.]
    after: '[\w-]{24,300}'
  - what: a Doppler CLI token
    variable: DOPPLER_TOKEN
    marks: [dp.ct.]
    after: '[A-Za-z0-9]{40,44}'
    source: https://docs.doppler.com/docs/Auth-token-formats
  - what: a Doppler personal token
    variable: DOPPLER_TOKEN
    marks: [dp.pt.]
    after: '[A-Za-z0-9]{40,44}'
    source: https://docs.doppler.com/docs/Auth-token-formats
  - what: a Doppler service token
    variable: DOPPLER_TOKEN
    marks: [dp.st.]
    after: '(?:[a-z0-9_-]{2,35}\.)?[A-Za-z0-9]{40,44}'
    source: https://docs.doppler.com/docs/Auth-token-formats
  - what: a Doppler service-account token
    variable: DOPPLER_TOKEN
    marks: [dp.sa., dp.said.]
    after: '[A-Za-z0-9]{40,44}'
    source: https://docs.doppler.com/docs/Auth-token-formats
  - what: a Doppler SCIM or audit token
    variable: DOPPLER_TOKEN
    marks: [dp.scim., dp.audit.]
    after: '[A-Za-z0-9]{40,44}'
    source: https://docs.doppler.com/docs/Auth-token-formats
  - what: a 1Password service-account token
    variable: OP_SERVICE_ACCOUNT_TOKEN
    marks: [ops_eyJ]
    after: '[\w+/-]{200,1200}={0,2}'
  - what: an age private key
    variable: SOPS_AGE_KEY
    marks: [AGE-SECRET-KEY-1, AGE-SECRET-KEY-PQ-1]
    after: '[A-Z0-9]{58}'
    rule: SE005
    source: https://github.com/C2SP/C2SP
